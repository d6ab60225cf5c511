/** An NPC's abilities in one cell, a line each: `Breath (2 per day, near): attack Power`, `Lore: "its text"`, or both with a semicolon between. */

import { type Ability, abilitySchema, periods, ranges } from "../../model/abilities.js";
import { limits } from "../../model/limits.js";
import { exactly, keyOf, startOf, tidy } from "../../model/names.js";

import { attempted, refuse } from "../../rules/refusal.js";
import { readLine } from "../../rules/rule-line/read.js";
import type { Vocabulary } from "../../rules/rule-line/vocabulary.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { counted } from "../../rules/words.js";
import { asSpecial } from "../abilities/keeping.js";

const TERMS = `\\((?:(?<uses>\\d+) (?:uses?|per (?<per>${periods.join("|")})),? ?)?(?<range>${ranges.join("|")})?(?:,? ?kind (?<kind>[^()]+))?\\)`;
const LINE = new RegExp(`^(?<name>".+?"|[^:]+?) ?(?:${TERMS})? ?: ?(?<rest>.*)$`, "i");

const TEXT_AFTER_RULE = /^([^"“]+?); ?["“](.*)["”]$/;
const unquoted = (text: string): string | undefined => /^["“](.*)["”]$/.exec(text)?.[1];

const allAsText = ({ does, text }: Ability): string =>
  startOf(tidy([writeLine(does), text].filter(Boolean).join(". ")), limits.abilityText).trim();

/** A line that names a trait or a track which the campaign no longer has is written as text, so that the file still imports. */
export function writeSpecials(abilities: Ability[], words: Vocabulary): string {
  const lineOf = (ability: Ability): string => {
    const isReadable = attempted(() => readLine(writeLine(ability.does), words, "ability")).result;
    const { name, uses, per, range, kind } = ability;
    const { does, text = "" } = isReadable ? ability : { does: undefined, text: allAsText(ability) };
    const terms = [
      uses && (per ? `${uses} per ${per}` : counted(uses, "use")),
      range,
      kind && !/[()]/.test(kind) && `kind ${kind}`,
    ]
      .filter(Boolean)
      .join(", ");
    const body = [writeLine(does), (text || !does) && `"${tidy(text)}"`].filter(Boolean).join("; ");
    return `${/[:("]/.test(name) ? `"${name}"` : name}${terms && ` (${terms})`}: ${body}`;
  };
  return abilities.map(lineOf).join("\n");
}

/** With no `words`, all after its name is its text. */
export function readSpecial(line: string, words: Vocabulary | undefined): Ability {
  const isShort = line.length <= limits.name + limits.ruleLine + limits.abilityText;
  const { name = "", uses, per, range, kind, rest = "" } = (isShort && LINE.exec(line)?.groups) || {};
  const only = unquoted(rest) ?? (words ? undefined : rest);
  const [, rule = rest, text = only] = (only === undefined && TEXT_AFTER_RULE.exec(rest)) || [];
  const terms = { uses: uses && Number(uses), per: per?.toLowerCase(), range: range?.toLowerCase(), kind };
  const ability =
    abilitySchema.safeParse({ name: unquoted(name) ?? name, text: text || undefined, ...terms }).data ??
    refuse(
      `I cannot read “${startOf(line)}” as an ability. Write one a line, as in “Bite: attack Might; give Bleeding”.`,
    );
  if (!words || only !== undefined) return ability;
  return { ...ability, does: asSpecial(readLine(rule, words, "ability"), ability.uses) };
}

export function readSpecials(cell: string, words: Vocabulary): Ability[] {
  if (keyOf(cell) === "none") return [];
  const lines = cell.split(/[\r\n]+/).flatMap((line) => tidy(line) || []);
  if (lines.length > limits.abilities) refuse(`An NPC can have ${limits.abilities} abilities.`);
  const abilities = lines.map((line) => readSpecial(line, words));
  const twin = abilities.find((one) => exactly(one.name, abilities) !== one);
  return twin ? refuse(`It has two abilities called ${twin.name}.`) : abilities;
}

/** What a line does not say stays as it was: an ability's kind, its spent uses, and the text beside a rule line. */
export function laidOver(former: Ability[], read: Ability[]): Ability[] {
  return read.map((ability) => {
    const was = exactly(ability.name, former);
    const { kind, used, text, does } = was ?? {};
    if (was?.does && !ability.does && ability.text === allAsText(was))
      return { ...ability, kind: ability.kind ?? kind, used, text, does };
    const isSame = ability.text === undefined || ability.text === tidy(text ?? "");
    return { ...structuredClone(ability), kind: ability.kind ?? kind, used, text: isSame ? text : ability.text };
  });
}
