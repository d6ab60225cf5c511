/** Nothing of a private encounter reaches those outside it. */
import { expect, it } from "vitest";
import { logged, logOf, named, ofType } from "../support/events.js";
import { table } from "../support/table.js";

/** Bo and then Ann fight in the Aside, where Ann's turn ends the round and Venom bites Bo. Cy is outside. */
const aside = (...more: string[]) =>
  table(
    ...["Ann", "Bo", "Cy"].map((name) => `:as ${name}\n/character create name:${name}`),
    ":as GM\n/npc create name:Ghoul hidden:true",
    "/encounter start name:Aside private:true combat:initiative\n:dice 6 1\n/encounter join as:Bo, Ann",
    "/effect add name:Venom target:Bo rounds:1\n/encounter next\n/encounter next",
    ...more,
  );

it.each([
  ":as Ann\n/character retire",
  ":as Ann\n/character delete name:Ann",
  ":as Ann\n/damage amount:12",
  ":as Ann\n/privacy forget\n:press Forget me",
  ":as Ann\n/encounter next",
  "/encounter remove target:Ann",
])("keeps the end of its round to itself, after %j in the open channel", async (lines) => {
  const at = await aside(":in table");
  const printed = await at.setUp(lines);
  const ended = logOf(at).flatMap(({ events }) => ofType(events, "effects-ended"));
  expect(ended).toMatchObject([{ names: ["Venom"], audience: { to: "encounter" } }]);
  expect(printed.match(/\(in #[^)]*\)|Venom/g)?.slice(0, 2)).toEqual(["(in #Aside)", "Venom"]);
  expect(await at.setUp(":as Cy\n/log")).not.toMatch(/Venom|Aside/);
  expect(await at.setUp(":as GM\n/log")).toContain("Venom");
});

it("stays unknown to someone who borrows a character after it has ended", async () => {
  const at = await aside("/encounter end\n:in table\n:as Bo\n/character lend member:Cy");
  expect(await at.suggest("log", "encounter")).toEqual(["Aside"]);
  await at.setUp(":as Cy");
  expect(await at.suggest("log", "encounter")).toEqual([]);
});

it("stays unknown to an outsider whose secret effect was given in its thread", async () => {
  const at = await aside("/effect add name:Hex target:Cy secret:true\n/encounter end\n:in table\n:as Cy");
  expect(await at.setUp("/log")).toContain("Hex");
  expect(await at.suggest("log", "encounter")).toEqual([]);
});

it("pings the GM, and not a later borrower, for a call that still waits in it after it has ended", async () => {
  const at = await aside(
    "/gm call trait:Might target:Bo\n/encounter end\n:in table\n:as Bo\n/character lend member:Cy",
  );
  const reminder = await at.setUp(":as GM\n/campaign set setting:reminders value:2", ":wait 3");
  expect(reminder).toMatch(/roll Might.*@GM/s);
  expect(reminder).not.toContain("@Cy");
});

it("hands a note only to those who are in it, since a ping would bring anyone else into its thread", async () => {
  const at = await aside("/note add title:Map text:North");
  await at.refused("/note share title:Map target:Bo, Cy", "Share the note from another channel");
  expect(await at.setUp("/note share title:Map target:Bo")).toContain("@Bo");
  expect(await at.setUp(":in table\n/note share title:Map target:Cy")).toContain("@Cy");
});

it.each([
  "/gm call trait:Might",
  "/gm call trait:Might target:everyone",
  "/gm call trait:Might target:@everyone",
  "/fear intensity:horrific",
  "/fear intensity:horrific target:@Everyone",
])("calls only those who are in it with %s", async (line) => {
  const at = await aside();
  const printed = await at.setUp(line);
  expect(at.prompts()).toMatchObject([{ waitingOn: [at.character("Ann").id, at.character("Bo").id] }]);
  expect(["@Ann", "@Bo", "Cy"].map((word) => printed.includes(word))).toEqual([true, true, false]);
});

it.each([
  "/gm call trait:Might target:Cy",
  "/fear intensity:horrific target:Cy",
  "/challenge as:Bo trait:Might opponent:Cy",
  ":dice 5 1 1 1\n/attack as:Bo target:Cy",
  "/injury successes:4 location:legs target:Cy",
])("does not ping an outsider who is asked by %j", async (line) => {
  const at = await aside();
  const printed = await at.setUp(line);
  expect(at.prompts().filter(({ kind }) => kind !== "overexert")).toMatchObject([
    { waitingOn: [at.character("Cy").id] },
  ]);
  expect([printed.includes("@Cy"), printed.includes("@GM")]).toEqual([false, true]);
  expect(await at.setUp(":in table\n:as Cy\n/sheet")).not.toContain("Answer now");
});

it("reveals an NPC there alone", async () => {
  const at = await aside("/encounter add npc:Ghoul count:2");
  expect(await logged(at, "revealed", "/encounter reveal")).toMatchObject([
    { npcs: [named("Ghoul 1"), named("Ghoul 2")], audience: { to: "encounter" } },
  ]);
  expect([at.character("Ghoul").npc.hidden, at.character("Ghoul 1").npc.hidden]).toEqual([true, false]);
  await at.setUp(":in table\n:as Cy");
  await at.refused("/sheet character:Ghoul", "nobody here called");
  expect(await at.suggest("attack", "target")).toEqual(["Ann", "Bo", "Cy"]);
});

it("is not announced outside when it ends", async () => {
  const at = await aside();
  const printed = await at.setUp("/encounter end");
  expect(logOf(at).at(-1).events).toMatchObject([{ type: "encounter-ended", audience: { to: "encounter" } }]);
  expect(printed).not.toContain("(in #table)");
  expect(await at.setUp(":as Cy\n/log")).not.toContain("Aside");
});
