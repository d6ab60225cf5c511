/** Only fonts that ship with the bot are used, so a picture is the same on every host, even one that has none. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { coverage } from "./coverage.js";

export type Face = "regular" | "bold" | "display";

const EUROPEAN = ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext", "greek", "greek-ext"];

/** Fontsource splits a font into a file for each script. The first file that has a character draws it. */
const SUBSETS = {
  alegreya: EUROPEAN,
  "fira-sans": EUROPEAN,
  "noto-sans-arabic": ["arabic"],
  "noto-sans-hebrew": ["hebrew"],
  "noto-sans-thai": ["thai"],
};

type Font = keyof typeof SUBSETS;

const TEXT_FONTS: Font[] = ["fira-sans", "noto-sans-arabic", "noto-sans-hebrew", "noto-sans-thai"];

const STACKS = {
  regular: register(TEXT_FONTS, 400),
  bold: register(TEXT_FONTS, 600),
  display: register(["alegreya", ...TEXT_FONTS], 700),
};

function register(fonts: Font[], weight: number): { families: string; points: Set<number> } {
  const { resolve } = createRequire(import.meta.url);
  const files = fonts.flatMap((font) =>
    SUBSETS[font].map((subset) => {
      const family = `${font}-${subset}-${weight}`;
      const woff = readFileSync(resolve(`@fontsource/${font}/files/${family}-normal.woff`));
      // Registered fonts belong to the process, and outlive a worker that was stopped for being idle.
      if (!GlobalFonts.has(family) && !GlobalFonts.register(woff, family)) throw new Error(`Cannot load ${family}`);
      return { family, points: coverage(woff) };
    }),
  );
  const families = files.map(({ family }) => `"${family}"`).join(", ");
  return { families, points: new Set(files.flatMap(({ points }) => points)) };
}

export function cssFont(face: Face, size: number): string {
  return `${size}px ${STACKS[face].families}`;
}

/** Whether every face can draw all of the text. */
export function covered(text: string): boolean {
  const stacks = Object.values(STACKS);
  return [...text].every((character) => stacks.every(({ points }) => points.has(character.codePointAt(0) ?? 0)));
}
