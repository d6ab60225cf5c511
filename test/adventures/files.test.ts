import { expect, it } from "vitest";
import { table } from "../support/table.js";
import { importing, labels, SALT_BELL, stored, withAdventure } from "./support.js";

const contentOf = (at) => stored(at, "scenes").map(({ id, adventureId, ...scene }) => scene);
const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

it("reads the same adventure as Windows saves it, from its own export, and from a campaign's", async () => {
  const at = await withAdventure();
  const clean = contentOf(at);
  const exported = at.saved(await at.setUp("/adventure export name:salt")).text;
  const windows = Buffer.from(`\uFEFF${SALT_BELL.replaceAll("\n", "\r\n")}`);
  for (const file of [exported, windows]) expect(contentOf(await withAdventure(file))).toEqual(clean);

  const campaign = at.saved(await at.setUp(":press Read aloud\n/campaign export")).text;
  const other = await table();
  await other.setUp(`/campaign import file:${other.write("campaign.json", campaign)}\n/scene\n:press Hand out`);
  expect(labels(other)).toEqual(expect.arrayContaining(["✓ Read aloud", "Start fight"]));
});

it("keeps progress when the text changes, and deletes only what players have not seen", async () => {
  const at = await withAdventure(SALT_BELL, "/npc create name:Bell Keeper pool:9");
  expect(at.report).toMatch(/Line 23.*has its own Bell Keeper/);
  await at.setUp(":press Read aloud\n:press Move clock\n:press Next");
  const changed = SALT_BELL.replace("Fog,", "Mist,").replace("Pool 4", "Pool 6").replace("Tide 6", "Tide 8");
  expect(await at.setUp(importing(at, changed))).toMatch(/up to date.*The belfry/s);
  expect(await at.setUp("/scene name:quay")).toMatch(/✓ Mist.*Tide 1\/8/s);
  expect([at.character("Drowned Sailor").npc?.pool, at.character("Bell Keeper").npc?.pool]).toEqual([6, 9]);
  const before = at.dump();
  await at.setUp("/adventure delete name:salt");
  expect(stored(at, "characters").map(({ name }) => name)).toEqual(["Bell Keeper", "Ada"]);
  expect([stored(at, "scenes"), stored(at, "campaigns")[0].tracks]).toMatchObject([[], [{ name: "Tide" }]]);
  await at.setUp("/undo");
  expect(at.dump()).toEqual(before);
});

it("loses no word of a file that was never meant for it, over pages, and reads no aside aloud", async () => {
  const words = Array.from({ length: 700 }, (_, at) => `w${at}`);
  const at = await withAdventure(
    [
      "---\ntitle: Notes\ntags: [fog]\n---",
      `> Open <b>bold</b> [[Old Nan|witch]] %%whisper%% @everyone`,
      "> [!warning] Trap\n> needle",
      "- [ ] task\n  1. [link](https://example.com)",
      "* **Foes:**\n  * Dragon",
      "| Who | Wants |\n|-|-|\n| Nan | tea |",
      words.join(" "),
    ].join("\n\n"),
  );
  expect(at.report).toMatch(/Notes is added: 1 scene.*Line 14.*no foe called “Dragon”/s);
  let read = at.report;
  expect(await at.happened(":press Read aloud")).toMatchObject([{ text: "Open bold witch @everyone" }]);
  read += await at.setUp("/scene");
  while (labels(at).includes("Next page")) read += await at.setUp(":press Next page");
  const seen = new Set(read.match(/\w+/g));
  expect([...words, "whisper", "Trap", "needle", "task", "link", "tea"].filter((word) => !seen.has(word))).toEqual([]);
});

it("takes pictures beside the file, shows one only when asked, and keeps them through an export", async () => {
  const at = await table();
  const text = "# Map\n## Hall\n> Dust.\n\n![[art/Old map.png]]\n## Cellar\n![](lost.png)";
  const files = [at.write("map.md", text), at.write("Old_map.png", PNG), at.write("stray.png", PNG)];
  const report = await at.setUp(`/scene\n:press Upload\n:fill files:${files.join(", ")}`);
  expect(report).toMatch(/Line 7.*not been uploaded.*no picture called stray/s);
  expect(await at.happened(":press Read aloud\n:press Show picture")).toMatchObject([{}, { type: "picture-shown" }]);
  await at.setUp(importing(at, at.saved(await at.setUp("/adventure export name:Map")).text));
  await at.setUp(importing(at, PNG, "lost.png"));
  expect(stored(at, "scenes").map(({ picture }) => !!picture)).toEqual([false, true, true]);
});

it("refuses a file that is past a limit, or is no adventure, and imports none of it", async () => {
  const at = await table();
  const scenes = (count) => Array.from({ length: count }, (_, at) => `## Room ${at}\nDust.`).join("\n");
  await at.refused(importing(at, scenes(501)), "500 scenes");
  await at.refused(importing(at, `## Hall\n${"dust ".repeat(420_000)}`), "2 MiB");
  await at.refused(importing(at, `## Hall\n${"> ".repeat(5000)}deep`), "nested");
  await at.refused(importing(at, `# Bestiary\n${scenes(101).replaceAll("Dust.", "Pool 3")}`), "100 foes");
  await at.refused(importing(at, "# Only a title"), "no scenes");
  await at.refused(importing(at, "%PDF", "tale.pdf"), "Markdown");
  const long = `## Hall\n\n${"Dust and more dust.\n\n".repeat(4000)}The end.\n`;
  await at.setUp(importing(at, `# Long\n\n${long}`));
  expect(at.saved(await at.setUp("/adventure export name:Long")).text).toBe(`# Long\n\n${long}`);
});

it("takes each heading that one Handout line lists for a handout", async () => {
  const at = await withAdventure("## Gate\nHandout: The map, The key\n## The map\nX marks it.\n## The key\nIron.");
  expect(at.report).toContain("1 scene and 2 handouts");
  expect(await at.setUp(":press Hand out: The key")).toContain("Iron.");
});
