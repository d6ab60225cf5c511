/** People type notation more loosely than the library reads it, and with the habits of other bots. */

/** Where a term starts. The minus of `>-1` starts none. */
const TERM = "(?:^|[+*/({,]|(?<![<>=])-)";
/** After a die and whatever modifiers it has so far. */
const ON_DICE = String.raw`(?<=d[\d%F][^-+*/(){},]*)`;

const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "g");

/** In order. Past the signs and spaces, each is something that the library would refuse, except `d66`. */
const SPELLINGS: [typed: RegExp, read: string][] = [
  [/[−–—]/g, "-"],
  [/×/g, "*"],
  [/÷/g, "/"],
  [/≥|=>/g, ">="],
  [/≤|=</g, "<="],
  [/\s+/g, " "],
  [/(?<=\d) d1(?![\d%])/g, "dl1"],
  // A space stays where closing it would change the roll: `2d6 1` is not `2d61`, nor `d20 d4` or `d20 e 1d4` a dropped die.
  [/(?!(?<=[a-wyz]) \d+ ?d\d|(?<=e) d\d)(?:(?<![\d%f!)]) | (?!\d|d[\d%f(]))/g, ""],
  [pattern`(?<=${TERM}\d+) (?=d)`, ""],
  [/df/g, "dF"],
  [/^\+/g, ""],
  [/(?<=[\d%)!])x(?=[\d(d])/g, "*"],
  // The word for a die in German, Russian, Polish and Swedish.
  [pattern`(?<=${TERM}\d*)[wкдkt](?=[\d%])`, "d"],
  [pattern`(?<=${TERM}\d+)[dw](?=$|[-+*/)},<>=!k])`, "d6"],
  [pattern`(?<=${TERM})d66(?!\d)`, "(d6*10+d6)"],
  [pattern`(?<=${TERM})d666(?!\d)`, "(d6*100+d6*10+d6)"],
  [pattern`${ON_DICE}(?<![a-z!])p(?=[hl])`, "d"],
  [/(?<end>[kd][hl])(?!\d)/g, "$<end>1"],
  [pattern`${ON_DICE}(?<![a-z])i?e(?![a-su-z])`, "!"],
  [/(?<=!|!p)(?=\d)/g, ">="],
  [/rr(?=\d)/g, "r="],
  [/ro(?=\d)/g, "ro="],
  [/r(?=\d)/g, "r<="],
  [/mi(?=\d)/g, "min"],
  [/ma(?=\d)/g, "max"],
  [/(?<=t\d+)f(?=\d)/g, "f<="],
  [/(?<=[<>=]\d+)f(?=\d)/g, "f="],
  // A target goes straight after its die, since after `!` or `r` the library would take it for theirs.
  [/(d(?:\d+|%|F))([^-+*/(){},]*?)(?:t|>>)(\d+(?:f<?=\d+)?)/g, "$1>=$3$2"],
  [/(d(?:\d+|%|F))([^-+*/(){},]*?)<<(\d+)/g, "$1<=$3$2"],
];

/** Gives one roll, without its labels or comment, as the library reads it. */
export function spell(typed: string): string {
  const spelt = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), typed.toLowerCase());
  // The library takes a minus before a number only.
  return withFloors(spelt).replace(/(?<=^|[-+*({,])-(?=\d*d|[a-z({])/g, "-1*");
}

/** The text with whatever is inside brackets masked, so that a search of it finds only what is outside them. */
export function outsideBrackets(text: string): string {
  const masked = text.replace(/[({][^(){}]*[)}]/g, (inner) => "_".repeat(inner.length));
  return masked === text ? text : outsideBrackets(masked);
}

/** `1+2d6//2` is `1+floor(2d6/2)`. */
function withFloors(text: string): string {
  const at = text.indexOf("//");
  if (at < 0) return text;
  const [before, after] = [text.slice(0, at), text.slice(at + 2)];
  const start = outsideBrackets(before).search(/(?:[^-+({,]|(?<=^|[-+*/^({,<>=])-)*$/);
  const end = outsideBrackets(after).search(/[-+/)},<>=]|(?<!\*)\*(?!\*)|(?<!d)%|$/);
  return withFloors(`${before.slice(0, start)}floor(${before.slice(start)}/${after.slice(0, end)})${after.slice(end)}`);
}
