/** The promises that a reader who was taken off a note never sees it again, and that none leaves a private encounter. */
import { type Errand, type Line, type Script, Thwarted } from "../errands/script.js";
import { requirePlayer } from "./refusals.js";

/** What the note says afterwards is a secret like any other, and so is looked for during the rest of the evening too. */
export const takeNotesBack: Errand = async (script) => {
  for (const narrowed of ["gms", "me"]) await takeANoteBack(script, narrowed);
};

async function takeANoteBack(script: Script, narrowed: string): Promise<void> {
  const { sitting, gm, player: reader, rival, hero } = script;
  const { dice, secrets } = sitting;
  await requirePlayer(reader);
  const author = dice.one([gm, rival]);
  const title = script.fresh("Rumour");
  const text = script.fresh("The well is dry, says witness");
  await author.types("note add", { title, text, for: dice.one(["gms", "me", "table"]) });
  const ping = await author.types("note share", { title, target: dice.one([hero, `<@${reader.member.id}>`]) });
  await reader.presses(ping, "note");

  await author.types("note edit", { title, for: narrowed });
  if ((await reader.tries("note show", { title })).text.includes(text))
    sitting.failOn([`a reader who was taken off a note still reads it: ${title}`]);

  const marker = secrets.mark(narrowed === "me" ? "member's note taken back" : "note taken back", author.member);
  await author.types("note edit", { title, text: `Of ${marker}`, ...(dice.chance(0.5) && { rename: marker }) });
  await author.types("note list");
  await reader.triesPressing(ping, "note");
  await sitting.suggest(reader.member, script.here, "note show", "title", "");
  const routes: Line[] = [
    ["note list", {}],
    ["note list", { search: "zq" }],
    ["note share", { title }],
    ["note edit", { title }],
    ["log", {}],
    ["session recap", {}],
  ];
  for (const route of dice.shuffled(routes).slice(0, 3)) await reader.tries(...route);
}

/** In a private encounter, "everyone" is those who are in it. */
export const passNotesAside: Errand = async (script) => {
  const { sitting, gm, player, rival: outsider, hero, here } = script;
  await requirePlayer(outsider);
  const [name = "", clue = "", plan = ""] = ["Huddle", "Password", "Getaway"].map((word) => script.fresh(word));
  await gm.types("encounter start", { name, private: true });
  const huddle = () => sitting.referee.fights.find(({ encounter }) => encounter.name === name);
  const thread = huddle()?.channel;
  if (!thread) throw new Thwarted("The encounter has no thread");
  script.here = thread;
  await gm.types("encounter join", { as: hero });
  if (huddle()?.memberIds.includes(outsider.member.id)) throw new Thwarted("The outsider plays the hero too");
  await gm.types("note add", { title: clue, text: "Swordfish." });
  await gm.types("note share", { title: clue });
  await player.types("note add", { title: plan, text: "By the river." });
  await gm.types("encounter end");
  script.here = here;
  for (const title of [clue, plan]) {
    await player.types("note show", { title });
    if ((await outsider.types("note list")).text.includes(title))
      sitting.failOn([`a note left a private encounter: ${title}`]);
  }
};
