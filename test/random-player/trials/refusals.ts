/** The promise that no refusal betrays a secret. A player does the same with a secret and without, and must fare alike. */
import { type Errand, type Line, type Part, Thwarted } from "../errands/script.js";
import { isRefusal } from "../ledger.js";

/** Play may have made a GM of anyone. */
export async function requirePlayer(part: Part): Promise<void> {
  if (!isRefusal(await part.tries("npc list"))) throw new Thwarted("The player is a GM");
}

export const undoPastASecret: Errand = async (script) => {
  const { sitting, gm, player, hero, other } = script;
  const { dice } = sitting;
  await requirePlayer(player);
  const [clock = "", taint = "", name = ""] = ["Clock", "Taint", "Coil"].map((word) => script.fresh(word));
  await gm.types("track create", { name: clock, party: true, max: 9, secret: true });
  await gm.types("track create", { name: taint, secret: true });
  for (const as of [hero, "stash"]) await gm.types("item add", { as, name, quantity: 5, weight: 0 });
  const portion = { as: hero, name, quantity: 1 };
  const deeds: Line[] = [
    ["item take", portion],
    ["item give", { ...portion, target: "stash" }],
    ["item give", { ...portion, target: other }],
    ["item drop", portion],
  ];
  const secrets: Line[] = [
    ["track add", { name: clock, amount: 1 }],
    ["track add", { name: taint, amount: 1, target: `${hero}, ${other}` }],
    ["track state", { name: clock, from: 9, state: "Too late" }],
    ["effect add", { name: "Watched", target: other, days: 1, secret: true }],
    ["gm call", { trait: "Awareness", target: hero, quiet: true }],
  ];
  for (const deed of dice.shuffled(deeds).slice(0, 3)) {
    await player.types(...deed);
    await player.types("undo");
    await player.types(...deed);
    const done = dice.shuffled(secrets).slice(0, 2);
    for (const secret of done) await gm.tries(...secret);
    const answer = await player.tries("undo");
    if (isRefusal(answer)) sitting.failOn([`a refusal betrayed a secret ${JSON.stringify(done)}: ${answer.text}`]);
    sitting.tally.count("players' undos past a secret");
  }
  for (const track of [clock, taint]) await gm.types("track delete", { name: track });
};

/** Neither name is a marker, since the player types both. */
export const guessAtNames: Errand = async (script) => {
  const { sitting, gm, player, hero: as } = script;
  await requirePlayer(player);
  const [real, unreal] = [script.fresh("Veiled"), script.fresh("Vacant")];
  await gm.types("track create", { name: real, secret: true });
  await gm.types("npc create", { name: real, hidden: true });
  await gm.types("note add", { title: real, text: "Not yet.", for: "gms" });
  const guesses: ((name: string) => Line)[] = [
    (name) => ["track add", { as, name, amount: 1 }],
    (name) => ["track test", { as, name, dice: 2 }],
    (name) => ["track edit", { name, max: 3 }],
    (spends) => ["saved add", { as, name: "Guess", pool: 1, spends }],
    (target) => ["attack", { as, target, pool: 1 }],
    (opponent) => ["challenge", { as, opponent, pool: 1 }],
    (target) => ["heal", { as, target }],
    (name) => ["roll", { as: name, pool: 1 }],
    (character) => ["sheet", { character }],
    (character) => ["log", { character }],
    (name) => ["character export", { name }],
    (title) => ["note show", { title }],
    (title) => ["note share", { title }],
    (title) => ["note delete", { title }],
    (topic) => ["help", { topic }],
  ];
  for (const guess of sitting.dice.shuffled(guesses).slice(0, 5)) {
    const hit = (await player.tries(...guess(real))).text;
    const miss = (await player.tries(...guess(unreal))).text;
    if (hit.replaceAll(real, unreal) !== miss) sitting.failOn([`a refusal betrayed a secret: ${hit} / ${miss}`]);
    sitting.tally.count("guesses at a secret's name");
  }
  await gm.types("track delete", { name: real });
  await gm.types("npc delete", { name: real });
  await gm.types("note delete", { title: real });
};
