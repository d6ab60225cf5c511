/** Forgetting a member follows ids. It takes their names and their own words, and leaves what happened and what others wrote. */
import { expect, it } from "vitest";
import { verifyProof } from "../../src/features/fairness/proof.js";
import { evening } from "../support/evening.js";
import { logOf, named, ofType } from "../support/events.js";
import { table } from "../support/table.js";

const FORGET = ":as Sal\n/privacy forget\n:press Forget me";
const withSage = (...more: string[]) =>
  table(":as Sal\n/character create name:Sage\n:as Bo\n/character create name:Bo", ...more);

it("changes nothing that someone else wrote, even where it is the same word", async () => {
  const at = await table(
    ":as Rose\n/roll trait:Might\n:as Ada\n/character create name:Ada\n/say text:The sun rose over the Rose and Crown",
    "/roll pool:1 note:for Rose\n/dice roll notation:2d6 # a rose\n/nemesis set name:rose\n/saved add name:Glare pool:2 enemy:Rose note:at Rose",
    ":as GM\n/gm call trait:Sage target:Ada note:what Rose hid",
    ":as Rose\n/privacy forget\n:press Forget me",
  );
  const log = at.saved(await at.setUp(":as GM\n/log recap:true")).text;
  for (const words of ["The sun rose over the Rose and Crown", "for Rose", "a rose", "at Rose", "what Rose hid"])
    expect(log).toContain(words);
  expect(log).toContain("**Someone** rolls Might");
  expect(at.character("Ada")).toMatchObject({ nemesis: "rose", savedRolls: [{ enemy: "Rose", note: "at Rose" }] });
  expect(at.prompts()).toContainEqual(expect.objectContaining({ note: "what Rose hid" }));
});

it("takes the name off a Bond with their character, and leaves a Bond that was only a name", async () => {
  const at = await table(
    ":as Cy\n/character create name:Cy\n/bond set name:Sage\n:as Sal\n/character create name:Sage",
    ":as Bo\n/character create name:Bo\n/bond set name:Sage",
    FORGET,
  );
  expect([at.character("Bo").bond, at.character("Cy").bond]).toEqual([named("Someone"), named("Sage")]);
});

it("keeps a table note that another has edited, and erases one that is theirs alone", async () => {
  const at = await withSage(
    ":as Sal\n/note add title:Map text:North\n/note add title:Diary text:Alone\n/note add title:Rumour text:Quiet",
    ":as GM\n/note edit title:Map text:North, then east\n/note edit title:Rumour for:table",
    FORGET,
  );
  const list = await at.setUp(":as Bo\n/note list");
  expect(list).toMatch(/1 note[\s\S]*Map.*then east/);
  expect(await at.setUp("/note show title:Map")).not.toContain("Sal");
});

it("leaves what happened true in the recap, and tells two who are forgotten apart", async () => {
  const at = await withSage(
    ":as GM\n/session start\n/encounter start name:Crypt combat:initiative\n/encounter add npc:Ghoul pool:0 health:1",
    "/encounter join as:Sage\n/encounter order target:Sage initiative:50\n/item add name:Crown as:stash",
    ":as Sal\n:dice 5 5 5 5 1\n/attack target:Ghoul\n/item take name:Crown\n:as Bo\n/item add name:Lamp\n:as GM\n/encounter end",
    FORGET,
    ":as Bo\n/privacy forget\n:press Forget me",
  );
  const recap = await at.setUp(":as GM\n/session end");
  expect(recap).toMatch(/Ghoul went down[\s\S]*Someone gained Crown\.[\s\S]*Someone gained Lamp\./);
  expect(recap).not.toMatch(/stash|Sage/);
});

it.each([
  ":as GM\n/encounter start name:Ford\n/attack as:Bo target:Sage\n/encounter roll\n/encounter resolve",
  ":dice 5 1 1 1\n:as Sal\n/attack target:Bo",
  ":as Sal\n/challenge trait:Might opponent:Bo",
])("leaves their name in nothing that waits after %j", async (lines) => {
  const at = await withSage(lines, FORGET);
  expect(JSON.stringify([at.dump(), logOf(at)])).not.toMatch(/Sage|"Sal"/);
});

it("logs the end of a round that the erasure brings, so that the proof holds", async () => {
  const at = await withSage(":as GM");
  const tables = JSON.parse(at.saved(await at.setUp("/campaign tables")).text);
  tables.tribulations.push({ name: "Scalded", damagePerRound: 4 });
  await at.setUp(
    `/campaign tables file:${at.write("tables.json", JSON.stringify(tables))}\n/effect add name:Scalded target:Bo`,
    "/character set as:Bo trait:Swiftness score:10\n/encounter start name:Ford combat:initiative",
    "/encounter join as:Bo\n/encounter join as:Sage\n/encounter next\n/encounter next",
  );
  const events = await at.happened(FORGET);
  expect(ofType(events, "harmed")).toMatchObject([{ who: named("Bo"), cause: "Scalded", harm: { conditions: [{}] } }]);
  const proof = at.saved(await at.setUp(":as GM\n/dice unseal\n:press Unseal")).text;
  expect(verifyProof(Buffer.from(proof))).toMatchObject({ verified: 3, faults: [] });
});

it("follows ids in the first release's entries too", async () => {
  const { type, press, readLog } = await evening();
  await press("Saoirse", (await type("Saoirse", "privacy forget")).message, "Forget me");
  const log = await readLog("Gwen");
  expect(log).toMatch(/Entry 24\b.*\n*.*\*\*Bram\*\* rolls Sage/);
  expect(log).toContain("I hold the door for Sage");
  expect(log).not.toMatch(/\*\*Sage\*\* (rolls|joins)/);
});

const FIGHT = ":as GM\n/encounter start name:Ford\n/encounter join as:everyone";

it.each([
  ":as Sal\n/saved add name:Trick trait:Might note:Secret\n:as GM\n/roll saved:Trick as:Sage",
  ":as GM\n/campaign gm add member:Sal\n:as Sal\n/gm call trait:Might target:Bo note:Secret",
  ":as GM\n/campaign gm add member:Sal\n:as Sal\n/gm call trait:Might target:Bo note:Secret\n:as Bo\n:press Roll",
  ":as Sal\n/challenge trait:Might opponent:Bo note:Secret\n:as Bo\n:press Accept",
  `/character lend member:Sal\n${FIGHT}\n:as Sal\n/encounter declare action:move as:Bo note:Secret\n:as GM\n/encounter resolve`,
  ":as Sal\n/dice roll notation:2d6[Secret] # Secret",
  ":as GM\n/campaign gm add member:Sal\n:as Sal\n/dice roll notation:2d6[Secret] # Secret",

  `${FIGHT}\n:as Sal\n/encounter declare action:move note:Secret`,
  `${FIGHT}\n:as Sal\n/encounter declare action:move note:Secret\n:as GM\n/encounter declare action:move as:Bo\n/encounter resolve`,
])("leaves neither their words nor their name after %j", async (lines) => {
  const at = await withSage(lines, FORGET);
  expect(JSON.stringify([at.dump(), logOf(at)])).not.toMatch(/Secret|[sS]age\b/);
});
