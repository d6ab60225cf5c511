/** A button that ends something ends only what its screen showed. */
import { expect, it } from "vitest";
import { server } from "../support/server.js";

async function inn() {
  const at = await server();
  const gm = at.guild.addMember("Mia", { manageServer: true });
  const types = (line: string, options = {}) => at.done(gm.command(at.guild.general, line, options));
  const opened = async (line: string, label: string) => {
    const { message } = await types(line);
    await at.done(gm.press(message, label));
    return message;
  };
  const running = async () => (await opened("gm screen", "Session")).text;
  return { at, gm, types, opened, running };
}

it("leaves a later session running when End session is pressed on an old screen", async () => {
  const { at, gm, types, opened, running } = await inn();
  await types("session start");
  const old = await opened("gm screen", "Session");
  await types("session start");
  expect((await at.done(gm.press(old, "End session"))).text).toContain("Session 1 is no longer running");
  expect(await running()).toMatch(/Session 2\W* is running/);
});

it("does likewise on an adventure's last scene", async () => {
  const { at, gm, types, running } = await inn();
  await types("session start");
  const { modal } = await gm.press((await types("scene")).message, "Write one");
  await at.done(gm.submit(modal, { adventure: "Tale", title: "Gate", text: "Fog." }));
  const { message: old } = await types("scene");
  await types("session start");
  expect((await at.done(gm.press(old, "End the session"))).text).toContain("Session 1 is no longer running");
  expect(await running()).toMatch(/Session 2\W* is running/);
});

it("does not end a session that began while the form to start it was open", async () => {
  const { at, gm, types, opened, running } = await inn();
  const { modal } = await gm.press(await opened("gm screen", "Session"), "Start session");
  await types("session start");
  await at.done(gm.submit(modal, { name: "Late" }));
  expect(await running()).toMatch(/Session 1\W* is running/);
});

it.each([
  ["bond set", "End the Bond"],
  ["nemesis set", "Let the Nemesis go"],
])("keeps what a later /%s gave when %s is picked on an old screen", async (line, label) => {
  const { at, gm, types, opened } = await inn();
  await types("character create", { name: "Mia" });
  await types(line, { name: "Wolves" });
  const old = await opened("sheet", "Edit");
  await types(line, { name: "Crows" });
  expect((await at.done(gm.pick(old, label))).text).toContain("That is now Crows, so nothing was ended.");
});

it("keeps a later loan when End the loan is picked on an old screen", async () => {
  const { at, gm, types, opened } = await inn();
  await types("character create", { name: "Mia" });
  await types("character lend", { member: at.guild.addMember("Bo") });
  const old = await opened("sheet", "Edit");
  await types("character lend", { member: at.guild.addMember("Cy") });
  expect((await at.done(gm.pick(old, "End the loan"))).text).toContain("has since been lent to someone else");
  expect((await at.done(gm.pick(old, "End the loan"))).text).not.toContain("lent to");
});
