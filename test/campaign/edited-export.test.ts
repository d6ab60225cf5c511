/** A campaign's file from which someone has cut a character, and nothing else. */
import { expect, it } from "vitest";
import { importing } from "../support/crowds.js";
import { table } from "../support/table.js";

async function importedWithoutAda(...lines: string[]) {
  const party = ":as Ada\n/character create name:Ada\n:as Bo\n/character create name:Bo\n:as GM";
  const source = await table(party, "/npc create name:Ogre pool:4 health:6", ...lines);
  const file = JSON.parse(source.saved(await source.setUp("/campaign export")).text);
  const at = await table(":as Ada\n:as Bo\n:as GM");
  await at.setUp(importing(at, { ...file, characters: file.characters.filter(({ name }) => name !== "Ada") }));
  expect(JSON.stringify(at.dump())).not.toContain(source.character("Ada").id);
  return at;
}

it("keeps the rest of a round, and of a call", async () => {
  const at = await importedWithoutAda(
    "/gm call trait:Might\n/gm call trait:Sage target:Ada",
    "/encounter start name:Ford\n/encounter join as:everyone\n/encounter add npc:Ogre",
    "/attack as:Ada target:Ogre pool:2\n/attack as:Ogre target:Ada\n/attack as:Bo target:Ogre pool:2",
  );
  const { id } = at.character("Bo");
  expect(at.prompts()).toMatchObject([{ kind: "call", waitingOn: [id] }]);
  expect(at.encounter().actions).toMatchObject([{ actorId: id }]);
});

it("lets the GM take up a fight in which it was their turn", async () => {
  const at = await importedWithoutAda(
    "/encounter start name:Ford combat:initiative\n:dice 6 5 1\n/encounter join as:Ada, Bo\n/encounter add npc:Ogre",
    ":press Begin\n:dice 6 1 1 1\n/attack as:Ada target:Bo pool:1",
  );
  await at.setUp("/encounter show", ":press Begin");
  expect(at.encounter().turn).toEqual([at.character("Bo").id]);
  expect(at.prompts()).toEqual([]);
});

it("says what an export leaves out, when it is made and when it is imported", async () => {
  const at = await table("/session start", "/note add title:Twist text:The butler for:me");
  const exported = await at.setUp("/campaign export");
  expect(exported).toContain("You keep 1 note to yourself");
  const other = await table();
  const imported = await other.setUp(`/campaign import file:${other.write("moved.json", at.saved(exported).text)}`);
  for (const reply of [exported, imported])
    expect(reply).toMatch(/leaves out the log.*keep to themselves.*Session 1 was running/s);
});
