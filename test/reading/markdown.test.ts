import { describe, expect, it } from "vitest";
import { readMarkdown, sectionsIn, standing } from "../../src/files/markdown/index.js";

const blocks = (text) => sectionsIn(readMarkdown(text)).flatMap((section) => section.blocks);
const kinds = (text) => blocks(text).map(({ kind, text }) => [kind, text]);
const outline = (text) => sectionsIn(readMarkdown(text)).map(({ depth, heading, line }) => [depth, heading, line]);
const grid = ({ head, rows }) => [head, ...rows].map(({ cells }) => cells.map(({ text }) => text));

const NOTE = `---
title: "The Weir"
tags:
  - river
  - short
---
# The Weir

## The **lock** {#lock}
> Water roars.
The keeper lies.
**Next:** [[The mill|downstream]]

> [!Warning]- Slippery
> Mind the [steps](https://example.com).

![[weir.png|300]]

| d4 | Flotsam |
|---|---|
| 1-4 | [[Old Oar|an oar]] |
^flotsam

### Below
3. ~~Eel~~ Pike
`;

describe("a Markdown file", () => {
  it("is sections of blocks, each with its line", () => {
    expect(Object.fromEntries(readMarkdown(NOTE).frontMatter)).toEqual({ title: "The Weir", tags: "river, short" });
    expect(outline(NOTE).slice(1)).toEqual([
      [1, "The Weir", 7],
      [2, "The lock", 9],
      [3, "Below", 24],
    ]);
    const [quote, paragraph, callout, picture, table, list] = blocks(NOTE);
    expect(quote).toMatchObject({ kind: "quote", text: "Water roars.", line: 10, source: "> Water roars." });
    expect(paragraph.lines.map(({ line, text }) => [line, text])).toEqual([
      [11, "The keeper lies."],
      [12, "Next: downstream"],
    ]);
    expect(paragraph.lines[1].spans.at(-1)).toEqual({ text: "downstream", page: "The mill" });
    expect(callout).toMatchObject({ type: "warning", title: "Slippery", blocks: [{ text: "Mind the steps." }] });
    expect(picture).toMatchObject({ kind: "picture", picture: "weir.png", line: 17 });
    expect(grid(table)).toEqual([
      ["d4", "Flotsam"],
      ["1-4", "an oar"],
    ]);
    expect(list.items[0]).toMatchObject({ number: 3, text: "Eel Pike" });
    expect(standing(list.items[0].blocks[0].lines[0])).toBe("Pike");
  });

  it.each([
    ["Windows", `\uFEFF${NOTE.replaceAll("\n", "\r\n")}`],
    ["an old Mac", NOTE.replaceAll("\n", "\r")],
    ["a web page", NOTE.replaceAll(" ", "\u00A0")],
    ["a careless hand", NOTE.replaceAll("\n", "  \n").replace("## The", "##The").replace("|---|---|", "|-|")],
  ])("reads the same from %s", (_, text) => expect(readMarkdown(text)).toEqual(readMarkdown(NOTE)));

  it("gives each section's source, which reads as the same blocks", () => {
    for (const section of sectionsIn(readMarkdown(`${NOTE}\n<aside>Hush %%really%%</aside>`)))
      expect(kinds(section.source)).toEqual(section.blocks.map(({ kind, text }) => [kind, text]));
  });

  it.each([
    ["<aside>\n💡 Be **kind**\n\n</aside>\nAfter", ["callout", "💡 Be kind"], ["paragraph", "After"]],
    [
      "<details><summary>Trap</summary>A pit &amp; spikes</details>",
      ["paragraph", "Trap"],
      ["paragraph", "A pit & spikes"],
    ],
    ["<ol>\n<li><p>One</p></li>\n<li>Two</li></ol>", ["list", "One\nTwo"]],
    [
      "<table>\n<tr><th>d4</th>\n<th>Fish</th></tr><tr><td>1</td><td>Eel</td></tr></table>",
      ["table", "d4 | Fish\n1 | Eel"],
    ],
    ["Dear <name>,<br/>use `<b>` <span style='x'>now</span>", ["paragraph", "Dear <name>,\nuse <b> now"]],
    ["> Calm. %%It is\n# not%%\n> Still.", ["quote", "Calm.\nStill."], ["comment", "It is"], ["comment", "# not"]],
    ["100%% sure <!-- or not", ["paragraph", "100%% sure <!-- or not"]],
    ["![Map][image1] \n\n[image1]: <data:image/png;base64,AAAA>", ["picture", "Map"]],
    ["[Note]: beware\n\n[^1]: A footnote.", ["paragraph", "[Note]: beware"], ["paragraph", "[^1]: A footnote."]],
    ["\tIndented prose.\n---\nMore", ["paragraph", "Indented prose."], ["paragraph", "More"]],
    ["Look:\n```js\n# <b> %% x %%\n```", ["paragraph", "Look:"], ["code", "# <b> %% x %%"]],
    ["```markdown\n> Fog\n```", ["quote", "Fog"]],
    ["**Check: **Might", ["paragraph", "Check: Might"]],
    ["| a | b |\n|-|-|\n| 1 | 2 | 3 |\nAfter", ["table", "a | b\n1 | 2 | 3"], ["paragraph", "After"]],
  ])("loses no text of %j", (text, ...expected) => expect(kinds(text)).toEqual(expected));

  it("knows the headings of wikis and of HTML, and a tag from a heading", () => {
    expect(outline("== Cave ==\n#cave\n<h3>Pool</h3>\n\n#\n\nEnd\n---").slice(1)).toEqual([
      [2, "Cave", 1],
      [3, "Pool", 3],
      [2, "End", 7],
    ]);
  });

  it("keeps a long table, list, quote or paragraph in one block", () => {
    const many = (line) => Array.from({ length: 900 }, (_, at) => line(at + 1)).join("\n");
    const texts = [
      `| n | x |\n|---|---|\n${many((n) => `| ${n} | x |`)}`,
      many((n) => `${n}. x`),
      many((n) => `> ${n}`),
      many(String),
    ];
    const found = blocks(texts.join("\n\n"));
    expect(found.map(({ source }) => source)).toEqual(texts);
    expect(found[0].rows.map(({ line }) => line).join("\n")).toBe(many((n) => n + 2));
    expect(found[1].items.map(({ number }) => number).join("\n")).toBe(many(String));
  });

  it.each([
    [`Fine\n${">".repeat(5000)} x`, "Line 2 is nested more than 20 deep"],
    [`${"- ".repeat(5000)}x`, "Line 1 is nested"],
    [Array.from({ length: 30 }, (_, at) => `${"  ".repeat(at)}- x`).join("\n"), "Line 21 is nested"],
    ["<blockquote>".repeat(5000).concat("x"), "Line 1 is nested"],
    ["[".repeat(5000), "Line 1 has over 1000 marks"],
    ["\n".repeat(200_000), "over 100,000 lines"],
  ])("refuses what is absurd (%#)", (text, cause) => expect(() => readMarkdown(text)).toThrow(cause));
});

it("refuses a file of nothing but carriage returns at once", () => {
  expect(() => readMarkdown("\r".repeat(2_000_000))).toThrow("over 100,000 lines");
});

it("leaves out a style sheet, and numbers the lines below it as the file does", () => {
  const text = "<style>\n.page > p { color: red }\n</style>\n# Gate\nFog.";
  expect(kinds(text)).toEqual([["paragraph", "Fog."]]);
  expect(outline(text)).toContainEqual([1, "Gate", 4]);
});
