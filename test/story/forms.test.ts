/** A form that is refused comes back, to be put right and sent again. */
import { expect, it } from "vitest";
import type { Message } from "../standin/index.js";
import { server } from "../support/server.js";
import { table } from "../support/table.js";

it.each([
  ["say", {}, "text", "**I jump.**\n\n_Far_ \\o/ <@1> [[Mihgt]]", "I jump. [[Might]]", "Ada** rolls Might"],
  ["table create", { name: "Road" }, "entries", "1-2 Wolves\n2-6 Fog", "1-2 Wolves\n3-6 Fog", "**Road** is made"],
  ["item bulk", {}, "items", "Rope\nTorch, 3", "Rope\nTorch x3", "Torch"],
  ["character edit", {}, "scores", "Might 500", "Might 6", "Might 4 → 6"],
])("reopens /%s as it was written, even after a restart", async (line, values, field, wrong, right, done) => {
  const at = await server();
  const { gm, guild } = at;
  await at.done(gm.command(guild.general, "character create", { name: "Ada" }));
  let { modal } = await gm.command(guild.general, line, values);
  const returned: Message[] = [];
  for (const _ of ["first", "second"]) {
    const refused = await at.done(gm.submit(modal, { [field]: wrong }));
    expect(refused.messages.map(({ ephemeral }) => ephemeral)).toEqual([true, true]);
    returned.unshift(refused.messages[1]);
    await at.restart();
    ({ modal } = await gm.press(returned[0], "Fix it"));
    const written = Object.fromEntries(modal.components.map(({ component }) => [component.custom_id, component.value]));
    expect(written).toEqual({ ...values, [field]: wrong });
  }
  await at.done(gm.submit(modal, { [field]: right }));
  expect(at.discord.messages(guild.general).at(-1)).toMatchObject({
    text: expect.stringContaining(done),
    orphaned: false,
  });
  expect(returned[0].deleted).toBe(true);
});

it("sends a second try to the character that the form was for", async () => {
  const at = await table("/npc create name:Marta", "/say as:Marta");
  await at.refused(":fill text:Hush. [[", "never closed");
  expect(await at.happened(":press Fix it", ":fill text:Hush.")).toMatchObject([
    { type: "spoke", who: { name: "Marta" }, prose: ["Hush."] },
  ]);
});

it("gives back a text that fills its form as a file", async () => {
  const at = await table("/table create name:Road");
  const lines = Array.from({ length: 200 }, (_, place) => `1 ${String(place).padStart(17, "x")}`);
  const printed = await at.refused(`:fill entries:${lines.join("\\n")}`, "overlap");
  expect(at.saved(printed).text).toContain(lines.join("\n"));
});

it("opens with text whose emoji count for two each, and says so where a note is too long for one", async () => {
  const at = await server();
  const type = (line: string, values: Record<string, string>) => at.gm.command(at.guild.general, line, values);
  const name = "🎲".repeat(60);
  await at.done(type("table create", { name, file: { name: "dice.txt", data: "Fog\nRain" } }));
  expect(JSON.stringify((await type("table edit", { name })).modal?.components)).toContain(name);

  await at.done(type("note add", { title: "Long", text: "🎲".repeat(2000) }));
  expect(JSON.stringify((await type("note edit", { title: "Long" })).modal?.components)).toContain("🎲".repeat(2000));
  await at.done(type("note add", { title: "Longer", text: "🎲".repeat(2001) }));
  expect((await type("note edit", { title: "Longer" })).text).toContain("too long for a form");
});

const written = ({ components }) =>
  Object.fromEntries(components.map(({ component }) => [component.custom_id, component.value]));

async function editing(...made) {
  const at = await server();
  const type = (line, values = {}) => at.done(at.gm.command(at.guild.general, line, values));
  await type(...made);
  return { at, type, submit: (modal, fields) => at.done(at.gm.submit(modal, { ...written(modal), ...fields })) };
}

const file = (data) => ({ name: "road.txt", data });

it.each([
  [
    ["note add", { title: "Key", text: "Old" }],
    ["note edit", { title: "Key" }],
    ["note edit", { title: "Key", text: "Theirs" }],
    "text",
    "Theirs",
    "Mine",
  ],
  [
    ["character create", { name: "Ada" }],
    ["character edit"],
    ["character set", { trait: "Sage", score: 7 }],
    "scores",
    "Sage 7",
    "Might 6",
  ],
  [
    ["table create", { name: "Road", file: file("Fog\nRain") }],
    ["table edit", { name: "Road" }],
    ["table edit", { name: "Road", file: file("Hail\nSnow") }],
    "entries",
    "Hail",
    "Wolves",
  ],
])(
  "saves over no change that was made while a form was open, after %j",
  async (made, open, other, field, theirs, mine) => {
    const { at, type, submit } = await editing(...made);
    const { modal } = await type(...open);
    expect((await type(...open)).modal.custom_id).toBe(modal.custom_id);
    await type(...other);
    expect((await type(...open)).modal.custom_id).not.toBe(modal.custom_id);

    const { messages } = await submit(modal, { [field]: `${mine}\n${mine === "Wolves" ? "Bears" : ""}` });
    expect(messages.map(({ text }) => text)).toEqual(
      ["while your form was open", theirs, mine].map((words) => expect.stringContaining(words)),
    );
    expect(written((await type(...open)).modal)[field]).toContain(theirs);

    const again = await at.gm.press(messages[2], "Fix it");
    expect((await submit(again.modal, { [field]: `${theirs}\n${mine}` })).text).not.toContain("⚠️");
    const saved = written((await type(...open)).modal)[field];
    for (const words of [theirs, mine]) expect(saved).toContain(words);
  },
);

it("keeps both changes when they are to different fields, through a second try too", async () => {
  const { at, type, submit } = await editing("table create", { name: "Road", file: file("Fog\nRain") });
  const [mine, theirs] = [await type("table edit", { name: "Road" }), await type("table edit", { name: "Road" })];
  const refused = await submit(mine.modal, { entries: "1-2 Wolves\n2-6 Bears" });
  await submit(theirs.modal, { name: "Highway" });
  await submit((await at.gm.press(refused.messages[1], "Fix it")).modal, { entries: "Wolves\nBears" });
  expect(written((await type("table edit", { name: "Highway" })).modal)).toEqual({
    name: "Highway",
    entries: expect.stringContaining("Bears"),
  });
});
