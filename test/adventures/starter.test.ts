/** The starter, as a first-time GM would run it: through discord.js, by pressing what is blue. */

import { ButtonStyle } from "discord-api-types/v10";
import { expect, it } from "vitest";
import { isBoard, server } from "../support/server.js";
import { table } from "../support/table.js";
import { labels, stored } from "./support.js";

const HEROES = ["Odile", "Tam", "Maud", "Fenn"];
const blueOn = (message) => message.controls.find(({ style }) => style === ButtonStyle.Primary)?.label;

it("goes from the hello to the first scene in six interactions, and on to the recap from the screens alone", async () => {
  const at = await server();
  const guild = at.discord.addGuild("Inn", { withoutBot: true });
  const gm = guild.addMember("Mia", { manageServer: true });
  const players = ["Ada", "Bo", "Cy", "Di"].map((name) => guild.addMember(name));
  const told = (channel = guild.general) => at.discord.messages(channel).filter(({ ephemeral }) => !ephemeral);
  const press = async (member, message, label) => {
    const answer = await at.done(member.press(message, label));
    expect([answer.text, message.text].join(), label).not.toContain("⚠️");
    return answer;
  };
  guild.invite();
  const hello = await at.discord.until(() => told()[0]);
  await press(gm, hello, "Play the starter");
  const card = at.discord.messages(guild.general).findLast(({ buttons }) => buttons.includes("Read aloud"));
  expect(at.discord.messages(guild.general).map(({ text }) => text)).not.toContain("Here it comes.");
  const offer = told().find(({ buttons }) => buttons.includes("Claim Odile"));
  for (const [place, player] of players.entries()) await press(player, offer, `Claim ${HEROES[place]}`);
  await press(gm, card, blueOn(card));
  expect(told().at(-1)?.text).toContain("When a beekeeper dies");
  expect(at.discord.requests.filter(({ path }) => path.endsWith("/callback"))).toHaveLength(6);

  const pressed: string[] = [];
  while (!pressed.includes("End the session")) {
    const [label, before] = [blueOn(card), told().length];
    expect(pressed.push(label)).toBeLessThan(60);
    await press(gm, card, label);
    for (const call of told().slice(before).filter(blueOn))
      if (/^(Call|Fear)/.test(label)) for (const player of players) await press(player, call, blueOn(call));
    if (label !== "Start fight") continue;
    const board = told(guild.threads.at(-1)).findLast(isBoard);
    for (const name of HEROES) expect(board?.text).toContain(name);
    const asked = await press(gm, (await press(gm, board, "More")).message, "End");
    if (asked.message?.buttons.includes("End it")) await press(gm, asked.message, "End it");
  }
  const kinds = new Set(pressed.map((label) => label.replace(/:.*/, "")));
  expect([...kinds]).toEqual(
    expect.arrayContaining(["Call", "Fear", "Start fight", "Give loot", "Hand out", "Roll table", "Move clock"]),
  );
  expect(guild.threads).toHaveLength(2);
  expect(told().at(-1)?.text).toMatch(/The wake.*The hive door.*Seven doors/s);
  expect(told().filter(({ text }) => /The truth|New GM/.test(text))).toEqual([]);
}, 60_000);

it.each(["standard", "muse", "anywhere", "forged", "year-zero"])("plays under %s", async (game) => {
  const at = await table(`/campaign preset name:${game}`);
  const report = await at.setUp("/adventure add name:telling\n:press Offer heroes");
  expect(report).toContain("7 scenes, 4 foes, 4 heroes, 1 handout, 1 table and 1 clock");
  if (game === "standard" || game === "muse") expect(report).not.toContain("could not use");
  for (const name of HEROES) await at.setUp(`:as ${name}'s player\n:press Claim ${name}\n/sheet`);
  await at.setUp(":as GM\n/scene name:hive door\n:press Read aloud\n:press Start fight");
  expect(at.encounter().places).toHaveLength(9);
  expect(stored(at, "characters").filter(({ playerId, items }) => playerId && items.length > 1)).toHaveLength(4);
});

it("offers the next scene only once a scene's last page is reached", async () => {
  const at = await table("/adventure add name:Telling the Bees", "/scene name:The honey house");
  while (labels(at).includes("Next page")) {
    expect(labels(at)).not.toContain("Next");
    await at.setUp(":press Next page");
  }
  expect(labels(at)).toEqual(expect.arrayContaining(["Previous", "Next"]));
});

it.each(HEROES)("leaves %s nothing to choose under MUSE, until a level comes", async (hero) => {
  const at = await table("/campaign preset name:muse", ":hello", ":press Play the starter", ":as Ada");
  expect(await at.setUp(`:press Claim ${hero}`, "/sheet")).not.toMatch(/to choose|Finish your hero/);
  expect(await at.setUp(":as GM", "/gm milestone", "/gm screen")).toContain("2 trait dice and 1 Power to choose");
});
