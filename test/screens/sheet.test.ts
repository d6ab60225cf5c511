import { describe, expect, it } from "vitest";
import { server } from "../support/server.js";
import { table } from "../support/table.js";

it("makes an armed character and a first roll in 7 interactions from the hello, and then rolls or uses anything in 2", async () => {
  const at = await server();
  const guild = at.discord.addGuild("Inn", { withoutBot: true });
  const ada = guild.addMember("Ada");
  guild.invite();
  const hello = await at.discord.until(() => at.discord.messages(guild.general)[0]);
  const counted = async (work) => {
    const count = () => at.discord.requests.filter(({ path }) => path.endsWith("/callback")).length;
    const before = count();
    await work();
    return [count() - before, at.discord.messages(guild.general).findLast(({ ephemeral }) => !ephemeral).text];
  };

  const first = await counted(async () => {
    const { form } = await at.done(ada.press(hello, "Make a character"));
    const guide = (await at.done(ada.submit(form, { name: "Wren" }))).messages.find(({ ephemeral }) => ephemeral);
    expect(guide.text).toMatch(/starts at 4.*Add 2 points.*Charm 4.*winning people over/s);
    await at.done(ada.pick(guide, ["Might", "Charm"]));
    await at.done(ada.press(guide, "Next"));
    await at.done(ada.pick(guide, ["Sword", "Rope"]));
    await at.done(ada.press(guide, "Done"));
    await at.done(ada.pick(guide, "Sword"));
  });
  expect(first).toEqual([7, expect.stringMatching(/Might 5 · Sword \+1 → 6 dice/)]);

  await at.done(ada.command(guild.general, "ability add", { name: "Mend", does: "heal 1", range: "self" }));
  await at.done(ada.command(guild.general, "item add", { name: "Potion", does: "heal 2", uses: 1 }));
  await at.done(ada.command(guild.general, "damage", { amount: "2" }));
  await at.done(ada.command(guild.general, "saved add", { name: "Sneak", trait: "Subterfuge", modifier: 2 }));
  for (const [entry, result] of Object.entries({
    Charm: "rolls Charm",
    Mend: "Mend",
    Potion: "used up",
    Sneak: "6 dice",
  })) {
    const fromSheet = async () =>
      at.done(ada.pick((await at.done(ada.command(guild.general, "sheet"))).message, entry));
    expect(await counted(fromSheet)).toEqual([2, expect.stringContaining(result)]);
  }

  // A button of the last release brings up what took its place.
  const { message } = await at.done(ada.command(guild.general, "sheet"));
  const old = message.controls.find(({ label }) => label === "Gear").custom_id.replace(":gear:", ":saved-rolls:");
  expect((await at.done(ada.click(message, old, undefined, { unchecked: true }))).text).toContain("Sneak");
});

describe("the guide", () => {
  const making = (game: string) =>
    table(`/campaign preset name:${game}`, ":as Ada\n/sheet\n:press Make a character\n:fill Ada");

  it("gives each game's own points, takes one back, and never gives more", async () => {
    const at = await making("forged");
    await at.setUp(":pick Hunt, Prowl, Sway, Wreck", "/sheet\n:press Edit\n:pick Starting points");
    const spent = await at.setUp(":pick Hunt, Prowl, Sway");
    expect(spent).toMatch(/Insight 1.*Hunt 2.*Prowess 2.*Resolve 1/s);
    expect(spent).not.toMatch(/points? left/);
    // The first copy of the guide still offers three points.
    await at.refused(":pick Study", "The scores have changed since");
    expect(await at.setUp(":pick Lower Sway")).toContain("1 point left");
    expect(await at.setUp(":press Next\n:pick Sword\n:press Done\n:press Full text\n:press Gear")).not.toMatch(
      /Fear|Load|weight|Dodge/,
    );
  });

  it("leads to a Path where those are played, and to the GM where sheets are locked", async () => {
    expect(await (await making("muse")).setUp(":pick Warrior")).toContain("Your Path adds one more die");
    const locked = await table(
      "/campaign set setting:sheet-edits value:locked",
      ":as Ada\n/sheet\n:press Make a character",
    );
    expect(await locked.setUp(":fill Ada")).toMatch(/tell a GM.*\[ Done \]/s);
  });
});

const party = (...more: string[]) =>
  table(
    ":as Bo\n/character create name:Bo\n:as Ada\n/character create name:Ada\n/item add name:Sword\n/item add name:Rope quantity:3",
    ...more,
  );

it("asks of a weapon and of a rope only what matters, and keeps what was changed meanwhile", async () => {
  const at = await party("/item list\n:pick Rope");
  const rope = await at.setUp(":press Edit");
  expect(rope).toContain("How many");
  expect(rope).not.toMatch(/of harm|afar|Armor/);
  await at.setUp("/item drop name:Rope quantity:1", ":fill rename:Silk rope trait:Swiftness");
  await at.setUp(":pick Sword");
  expect(await at.setUp(":press Edit")).toMatch(/harm.*afar/s);
  await at.setUp(":fill bonus:2 ranged:yes", ":pick Effects\n:pick Give a trib\n:pick give Burning");
  expect(at.character("Ada").items).toMatchObject([
    { name: "Sword", bonus: 2, ranged: true, harm: "edged", does: [{ do: "give", name: "Burning" }] },
    { name: "Silk rope", quantity: 2, trait: "Swiftness" },
  ]);
  await at.setUp("/item list\n:pick Silk rope\n:press Edit\n:fill trait:");
  expect(at.character("Ada").items[1].trait).toBeUndefined();
});

it("moves gear by taps and by a member's menu", async () => {
  const at = await party(
    ":menu Give Bo\n:fill name:Rope quantity:1",
    "/item list\n:pick Sword\n:press Give\n:fill target:The stash",
  );
  await at.setUp(":as Bo\n/item list\n:press Stash\n:pick Open Sword\n:press Take");
  expect(at.character("Bo").items).toMatchObject([{ name: "Rope", quantity: 1 }, { name: "Sword" }]);
  expect(at.character("Ada").items).toMatchObject([{ name: "Rope", quantity: 2 }]);
});

it("changes one side of a saved roll or an ability, and leaves the rest", async () => {
  const at = await party("/ability list\n:press Save a roll\n:fill name:Lunge trait:Might gear:Sword modifier:1");
  await at.setUp(":pick Lunge\n:press Terms\n:fill need:2 switches:secret", ":press Edit\n:fill modifier:");
  const [lunge] = at.character("Ada").savedRolls;
  expect(lunge).toMatchObject({ trait: "Might", gear: ["Sword"], attack: true, need: 2, secret: true });
  expect(lunge.modifier).toBeUndefined();
  await at.setUp(
    ":press Back\n:press Add an ability\n:fill name:Hum",
    ":pick Hum\n:press Edit\n:fill does:heal 1 text:Low",
  );
  await at.setUp(":press Uses and range\n:fill uses:2 per:rest", ":press Edit\n:fill text:");
  expect(at.character("Ada").abilities).toEqual([{ name: "Hum", does: [expect.anything()], uses: 2, per: "rest" }]);
});

it("shows each member only what they may do", async () => {
  const at = await party(
    ":as GM\n/track create name:Arrows start:5\n/track create name:Taint secret:yes\n/campaign set setting:sheet-edits value:locked",
  );
  const others = await at.setUp(":as Bo\n:menu Sheet Ada");
  expect(others.match(/\[ .*? \]/g)).toEqual(["[ Full text ]", "[ Refresh ]"]);
  const locked = await at.setUp(":as Ada\n/sheet\n:press −\n:press Gear\n:pick Rope\n/sheet\n:press Edit");
  expect(locked).toContain("Arrows 5 → 4");
  expect(locked).not.toMatch(/Taint|\[ (\+|Add|Drop|Give|Scores) \]|Add an effect/);
  expect(await at.setUp(":as GM\n/sheet character:Ada\n:press 🔒 Taint\n:press +")).toContain("Taint 0 → 1");
});

it("gives an NPC one line for its like traits, and changes the bestiary's entry and not a copy that is fighting", async () => {
  const at = await party(":as GM\n/campaign preset name:muse\n/npc create name:Wolf pool:3 scores:Might 5");
  const sheet = await at.setUp("/sheet character:Wolf");
  expect(sheet).toMatch(/Might 5 \(5 dice\)\n.*Any other trait 3 \(3 dice\)\n.*Life Points/s);
  await at.setUp(
    "/encounter start name:Den\n/encounter add npc:Wolf count:2",
    ":press Gear\n:press Add\n:fill name:Collar",
  );
  expect([at.character("Wolf"), at.character("Wolf 1")].map(({ items }) => items.length)).toEqual([1, 0]);
});

it("keeps a message as a note for oneself, and a long note whole over its pages", async () => {
  const at = await party(":menu Save as note **The ferryman** lies.\\nAsk at dusk.\n:fill");
  expect(await at.setUp("/note show title:The ferryman lies.")).toMatch(/Ask at dusk.*Hidden from GMs/s);
  expect(await at.setUp(":as GM\n/note list")).toContain("No notes yet");
  await at.setUp(":as Ada\n:press Hand to");
  await at.refused(":fill", "Pick who gets it");
  expect(await at.setUp(":press Hand to\n:fill target:Bo members:Cy", ":as Cy\n:press Read", ":as GM")).toContain(
    "Ask at dusk",
  );
  const words = Array.from({ length: 500 }, (_, place) => `w${place}`);
  const pages = await at.setUp(`/note add title:Long text:${words.join(" ")}`, ":press Next page");
  expect(pages.match(/\bw\d+/g)).toEqual(words);
});
