import { describe, expect, it } from "vitest";
import { dice, table } from "../support/table.js";

const wren = (...lines) => table(":as Wren", "/character create name:Wren", ...lines);
const entries = (at) => at.store.db.prepare("SELECT group_concat(doc) FROM entries").pluck().get();
const recap = async (at) => at.saved(await at.setUp("/log recap:true")).text;

describe("someone with no sheet", () => {
  it("speaks for a GM, by command or form, and rolls only simple dice", async () => {
    const at = await wren(":as GM");
    const before = at.dump();
    expect(await at.happened(":dice 3 4", "/say as:Narrator text:[[2d6]] crows rise.")).toMatchObject([
      { who: { is: "named", name: "Narrator" }, results: [{ total: 7 }] },
      { total: 7 },
    ]);
    expect(await at.happened("/say as:Old Tom: ferryman", ":fill text:Aye.")).toMatchObject([
      { who: { name: "Old Tom: ferryman" } },
    ]);
    expect(at.dump()).toEqual(before);
    await at.refused("/say as:Narrator text:[[d6]] [[Might]]", "Narrator has no sheet");
    await at.refused(`/say as:${"x".repeat(61)} text:Hm`, "up to 60 characters");
    expect(await at.suggest("say", "as")).toContain("Narrator");
  });

  it("is not for players", async () => {
    const at = await wren();
    await at.refused("/say as:Narrator text:I win.", "nobody here called");
    await at.refused('/say as:"Narrator" text:I win.', "nobody here called");
    expect(await at.suggest("say", "as")).toEqual(["Wren"]);
  });

  it.each([
    ["wr", { is: "character", name: "Wren" }],
    ['"Wr"', { is: "named", name: "Wr" }],
    ["guard captain", { is: "npc", name: "Guard Captain" }],
    ["Guard", { is: "named", name: "Guard" }],
  ])("is told apart from those with sheets: %s", async (as, who) => {
    const at = await wren(":as GM", "/npc create name:Guard Captain");
    expect(await at.happened(`/say as:${as} text:Halt.`)).toMatchObject([{ who }]);
  });
});

describe("an edit", () => {
  it("takes the line's place in the log and the recap, until it is undone", async () => {
    const at = await wren("/say text:Helo", "/roll pool:1", ":as Bram", "/say text:What?", ":as Wren");
    expect(await at.setUp("/say edit:true text:Hallo")).toMatch(/Wren \(edited\)[\s\S]*Hallo/);
    expect(await at.setUp("/say edit:true")).toContain("Hallo");
    await at.setUp(":fill text:Hello");
    for (const text of [await at.setUp("/log"), await at.setUp("/log character:Wren"), await recap(at)])
      expect(text.match(/H\w+lo/g)).toEqual(["Hello"]);
    expect(await recap(at)).toMatch(/Hello[\s\S]*What\?/);
    await at.setUp("/undo");
    expect((await recap(at)).match(/H\w+lo/g)).toEqual(["Hallo"]);
  });

  it("still stands once the log has moved on", async () => {
    const at = await wren("/say text:Helo", "/say edit:true text:Hello", ...Array(40).fill("/roll pool:1"));
    expect((await recap(at)).match(/H\w+lo/g)).toEqual(["Hello"]);
  });

  it("keeps the dice as they fell, and rolls none", async () => {
    const at = await wren(dice([4, 2]), "/say text:I jmup [[swift]] for [[d6]]");
    expect(await at.setUp("/say edit:true")).toContain("I jmup [[Swiftness]] for [[d6]]");
    for (const text of ["I jump", "[[Might]] [[d6]]", "[[Swiftness]] [[d6]] [[d6]]", "[[]] [[d6]]"])
      await at.refused(`/say edit:true text:${text}`, "[[Swiftness]] [[d6]]");
    expect(await at.setUp(":dice 6", "/say edit:true text:I jump [[swift]] for [[d6]]")).toContain(
      "Swiftness: 2 successes",
    );
    expect(at.script).toEqual([6]);
  });

  it("is only of one's own last line as that speaker, in this channel", async () => {
    const at = await wren("/say text:One", ":as GM");
    await at.refused("/say edit:true text:Mine", "no such line");
    await at.setUp("/say as:Narrator text:Dusk", "/say as:Tom text:Aye");
    expect(await at.happened("/say as:narrator edit:true text:Dawn")).toMatchObject([{ entry: 3 }]);
    await at.setUp(":as Wren", ":in elsewhere");
    await at.refused("/say edit:true text:Two", "no such line");
    await at.setUp(":in table", "/undo");
    await at.refused("/say edit:true text:Two", "no such line");
  });

  it("leaves a hidden speaker unnamed, and is erased with its author", async () => {
    const at = await wren(
      ":as GM",
      "/npc create name:Lurker hidden:true",
      "/say as:Lurker text:Plum",
      "/say edit:true text:Quince",
    );
    const log = await at.setUp(":as Wren", "/log");
    expect([log.includes("Quince"), log.includes("Lurker")]).toEqual([true, false]);
    await at.setUp(":as GM", "/privacy forget", ":press Forget me");
    expect(entries(at)).not.toMatch(/Plum|Quince/);
  });
});
