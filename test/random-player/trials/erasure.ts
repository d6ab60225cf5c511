/** The promise that erasure changes nobody else's words, even where they name whoever is forgotten. */
import type { Errand, Line, Part, Script } from "../errands/script.js";

/** Each way of writing, given words that are found nowhere else. */
const WRITINGS: ((words: string, as: string, leaver: string) => Line)[] = [
  (text, as) => ["say", { as, text }],
  (text, _, as) => ["say", { as, text }],
  (note, as) => ["roll", { as, pool: 2, note }],
  (words) => ["dice roll", { notation: `d6 # ${words}` }],
  (text) => ["note add", { title: text, text: `${text} again`, for: "table" }],
  (name, as) => ["item add", { as, name, weight: 0 }],
  (note, as, enemy) => ["saved add", { as, name: "Grudge", pool: 2, note, enemy }],
  (name, as) => ["nemesis set", { as, name }],
  (name, as) => ["bond set", { as, name }],
  (_, as, name) => ["nemesis set", { as, name }],
  (note, as) => ["challenge", { as, "opposing-dice": 2, pool: 2, note }],
];

/** The log, all that the campaign holds, and one sheet's own words for its Nemesis and saved rolls. */
async function readAll({ gm, other }: Script): Promise<{ files: string; sheet: string }> {
  const answers = [await gm.types("log", { recap: true }), await gm.types("campaign export")];
  const files = answers.flatMap(({ messages }) => messages.flatMap(({ files }) => files.map(({ data }) => data)));
  const sheet = await gm.types("sheet", { character: other });
  const nemesis = sheet.text.split("\n").flatMap((line) => /Nemesis[^·]*/.exec(line) ?? []);
  return { files: files.join(), sheet: `${nemesis} ${(await gm.types("saved list", { as: other })).text}` };
}

/** A table note of the leaver's that a GM has since edited is no longer theirs alone. */
async function writeTogether({ gm, player }: Script, title: string, text: string): Promise<void> {
  await player.types("note add", { title, text: "A first draft.", for: "table" });
  await gm.types("note edit", { title, text });
}

export const beForgotten: Errand = async (script) => {
  const { sitting, gm, player, rival, hero, other } = script;
  const { dice } = sitting;
  const leaver: Part = dice.chance(0.25) ? gm : player;
  const name = leaver === gm ? String(gm.member.user.global_name) : hero;
  const written: string[] = [];
  const compose = (): string => {
    const spelt = dice.one([name, name.toLowerCase(), name.toUpperCase()]);
    written.push(`the ${spelt} of ${script.fresh("Ward")} fame`);
    return String(written.at(-1));
  };
  // Someone else's character may be in the GM's hands by now, and would go with them.
  await rival.types("character switch", { name: other });
  await leaver.types("roll", { pool: 1 });
  for (const writing of dice.shuffled(WRITINGS)) {
    const writer = leaver === gm || dice.chance(0.7) ? rival : gm;
    await writer.tries(...writing(compose(), other, hero));
  }
  if (leaver === player) await writeTogether(script, script.fresh("Draft"), compose());

  const before = await readAll(script);
  await leaver.presses(await leaver.types("privacy forget"), "forget");
  if (leaver === gm) await gm.tries("campaign gm add", { member: gm.member });
  const after = await readAll(script);
  const times = (words: string, { files }: typeof before): number => files.split(words).length - 1;
  sitting.tally.count("others' words that outlasted an erasure", written.filter((one) => times(one, after)).length);
  sitting.failOn([
    ...written
      .filter((words) => times(words, after) < times(words, before))
      .map((words) => `an erasure changed someone else's words: “${words}”`),
    ...(after.sheet === before.sheet
      ? []
      : [`an erasure changed someone else's sheet: ${before.sheet} → ${after.sheet}`]),
  ]);
  await player.tries("character create", { name: hero });
};
