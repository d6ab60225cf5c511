import type { Comparison, Reading } from "./check.js";

const RANGES: Record<string, string> = {
  ">=": "# or more",
  "<=": "# or less",
  ">": "more than #",
  "<": "less than #",
  "!=": "anything but #",
  "<>": "anything but #",
};

/** `>=5` is "5 or more". */
function range(comparison: string): string {
  const number = comparison.replace(/^[<>=!]+/, "");
  return RANGES[comparison.slice(0, -number.length)]?.replace("#", number) ?? number;
}

const STEPS: Record<Reading["steps"][number]["does"], (to: string | undefined) => string> = {
  count: (to) => `a count of dice that show ${to}`,
  subtract: (to) => `less those that show ${to}`,
  explode: (to) => `exploding on ${to ?? "the highest face"}`,
  compound: (to) => `exploding into one die on ${to ?? "the highest face"}`,
  "re-roll": (to) => `rerolling ${to ?? "the lowest face"}`,
  "re-roll-once": (to) => `rerolling ${to ?? "the lowest face"} once`,
  unique: () => "rerolling repeats",
  "keep-h": (to) => `keeping the highest ${to}`,
  "keep-l": (to) => `keeping the lowest ${to}`,
  "drop-h": (to) => `dropping the highest ${to}`,
  "drop-l": (to) => `dropping the lowest ${to}`,
  min: (to) => `with no die below ${to}`,
  max: (to) => `with no die above ${to}`,
};

const needing = ({ operator, value }: Comparison): string => `needing ${range(operator + value)}`;

/** `Read as 5d6!>=5: a sum, exploding on 5 or more.` */
export function readingInWords({ read, steps }: Reading, comparison: Comparison | undefined): string {
  const counts = steps.filter(({ does }) => does === "count");
  const parts = [
    counts.length === 0 && "a sum",
    ...[...new Set([...counts, ...steps])].map(({ does, to }) => STEPS[does](to && range(to))),
    read.includes("d6*10+d6") && "with a d6 for each digit",
    read.includes("floor(") && "rounding down",
    comparison && `with the total ${needing(comparison)}`,
  ];
  return `Read as ${read}: ${[...new Set(parts)].filter(Boolean).join(", ")}.`;
}
