/** The parts of a form, through the forms that are made from an action's declaration. */

import { describe, expect, it } from "vitest";
import { commands } from "../commands/index.js";
import { commandsOf } from "../src/kit/command.js";
import { form } from "../src/ui/form-parts.js";
import { generated } from "../src/ui/generated-form.js";
import { modalFaults } from "./standin/limits.js";
import { server } from "./support/server.js";
import { table } from "./support/table.js";

async function sheet() {
  const at = await server();
  const { general } = at.guild;
  const ada = at.guild.addMember("Ada");
  await ada.command(general, "character create", { name: "Ada" });
  const { message } = await at.done(ada.command(general, "sheet"));
  const scope = message.controls[0].custom_id.split(":")[1];
  const open = (action: string, who = ada) =>
    who.click(message, `1:${scope}:do:${action}`, undefined, { unchecked: true });
  const uploads = () => at.discord.requests.splice(0).map(({ files }) => files.length);
  return { at, general, ada, message, open, uploads };
}

it("makes a form that Discord would take for every action that has options", () => {
  for (const [name, action] of commandsOf(commands)) {
    const asked = generated(action).form;
    expect(asked === undefined, name).toBe(action.options.length === 0);
    if (asked)
      expect(modalFaults(JSON.parse(JSON.stringify(form(asked.title, name, ...asked.parts)))), name).toEqual([]);
  }
});

describe("a form that is opened from a screen", () => {
  it("carries out its action, with the options that did not fit typed in its last field", async () => {
    const { at, ada, message, open } = await sheet();
    const { modal } = await open("item add");
    const answer = await at.done(
      ada.submit(modal, { name: "Anvil", weight: "heavy", other: "armor:2, treasured:yes" }),
    );
    expect(answer.type).toBe(7);
    expect(message.text).toMatch(/Load \d+/);
    expect(at.discord.messages(at.guild.general).at(-1).text).toMatch(/Anvil.*Load 3/s);
    expect((await ada.command(at.guild.general, "item list")).text).toMatch(/armou?r 2/i);
  });

  it("comes back in the screen's place when it is refused, and opens again as it was sent", async () => {
    const { at, ada, message, open, uploads } = await sheet();
    const { modal } = await open("item add");
    uploads();
    await at.done(ada.submit(modal, { name: "Anvil", weight: "heavy", quantity: "lots" }));
    expect(uploads()).toEqual([0]);
    expect(message.text).toMatch(/^⚠️ “Quantity” must be a whole number/);
    expect(message.buttons).toEqual(["Fix it", "Back"]);

    const again = (await ada.press(message, "Fix it")).modal;
    const [name, weight] = again.components.map(({ component }) => component);
    expect(name.value).toBe("Anvil");
    expect(weight.options.filter((one) => one.default).map(({ value }) => value)).toEqual(["heavy"]);
    await at.done(ada.submit(again, { quantity: "1" }));
    expect(message.deleted).toBe(false);
    expect(message.buttons).toContain("Refresh");
  });

  it("is never answered by another form, and hands back what was typed as it was", async () => {
    const { at, ada, message, open } = await sheet();
    const title = "a ` and /item drop";
    await at.done(ada.submit((await open("note add")).modal, { title }));
    expect(message.text).toMatch(/^⚠️ Fill in “Text” too/);
    expect((await ada.press(message, "Fix it")).modal.components[0].component.value).toBe(title);
  });

  it("takes members, channels and uploads", async () => {
    const { at, ada, open } = await sheet();
    const sent = async (action, filled) => {
      await at.done(at.gm.submit((await open(action, at.gm)).modal, filled));
      return at.discord
        .messages(at.guild.general)
        .map(({ text }) => text)
        .join("\n");
    };
    const inn = at.guild.addChannel("inn");
    expect(await sent("campaign gm add", { member: ada })).toContain(ada.mention);
    expect(await sent("campaign channel add", { channel: inn })).toContain(`<#${inn.id}>`);
    await sent("npc import", { file: { name: "foes.csv", data: "name,pool\nOgre,6" } });
    expect((await at.gm.suggest(inn, "encounter add", "npc")).suggestions[0].value).toBe("Ogre");
  });
});

describe("a screen's picture", () => {
  it("is uploaded again only when it has changed", async () => {
    const { at, general, ada, message, uploads } = await sheet();
    uploads();
    await at.done(ada.press(message, "Refresh"));
    expect(uploads()).toEqual([0]);
    await at.done(ada.command(general, "damage", { amount: "3" }));
    uploads();
    await at.done(ada.press(message, "Refresh"));
    expect(uploads()).toEqual([1]);
    expect(message.text).toContain("Physical 3/");
    expect(message.files).toHaveLength(1);
  });

  it("is sent afresh if Discord has let it go", async () => {
    const { at, ada, message } = await sheet();
    message.files = [];
    await at.done(ada.press(message, "Refresh"));
    expect(at.discord.refusals.splice(0)).toHaveLength(1);
    expect(message.files).toHaveLength(1);
  });
});

it("brings up today's screen for each button of an older release that has gone", async () => {
  const { at, ada, message } = await sheet();
  const [, scope, , character] = message.controls.at(-1).custom_id.split(":");
  const screens = {
    [`item-page:${character}:1`]: "Ada: gear",
    "stash-page:1": "Whatever is given to the stash",
    "note-page:1:key": "None of your notes holds “key”",
    [`saved-rolls:${character}`]: "Ada: abilities",
    [`ability-pick:${character}:0`]: "Ada: abilities",
    [`guide-skip:${character}:gear`]: "Ada: gear",
  };
  for (const [id, words] of Object.entries(screens)) {
    await at.done(ada.click(message, `1:${scope}:${id}`, undefined, { unchecked: true }));
    expect(message.text, id).toContain(words);
  }
});

it.each([
  ["/sheet\n:pick Another roll", "modifier:1", "Pick a trait to roll."],
  ["/sheet\n:press Edit\n:pick Add an effect", "name:Blessed trait:Might", "Say how many dice it adds"],
  ["/gm screen\n:press Call", "trait:Might terms:Quiet stakes:on fail damage 1", "Make it secret instead"],
  ["/gm screen\n:press Clocks\n:press New clock", "name:Doom max:many", "“Segments” must be a whole number"],
  ["/gm screen\n:pick Mia\n:pick Level and bonuses", "target:Mia", "Fill in at least one of the numbers."],
  ["/campaign show\n:press House rules\n:pick Change actions", "value:99", "That must be a whole number from 1 to 10."],
  ["/campaign dice", "push:none push-cost:2 Heat", "Leave its cost empty."],
])("refuses a form in its own words, and names no option of a command: %j", async (way, filled, reason) => {
  const at = await table("/character create name:Mia", way);
  expect(await at.refused(`:fill ${filled}`, reason)).not.toMatch(/⚠️.*(?:option|\w:\S)/);
});

it.each([
  ["action:attack", "Pick whom to attack."],
  ["action:task", "Say which goal the task is for."],
  ["goal:Escape", "Make it a task, or give no goal."],
])("does likewise when an action is changed in a fight: %s", async (filled, reason) => {
  const at = await table("/character create name:Mia", "/encounter start name:Ford", "/encounter declare action:move");
  await at.setUp(":press More", ":pick Mia:", ":press What and whom");
  await at.refused(`:fill ${filled}`, reason);
});
