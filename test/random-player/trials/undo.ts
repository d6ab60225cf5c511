/** Undoing something that a later change was built on, or lies beside. `changes.ts` judges what comes of it. */
import type { Errand, Line } from "../errands/script.js";

export const undoOutOfTurn: Errand = async (script) => {
  const { sitting, gm, hero, other } = script;
  const name = script.fresh("Favour");
  const pack = JSON.stringify({ format: "sixfold-pack", version: 1, name, tracks: [{ name, start: 10 }] });
  const earn: Line = ["track set", { name, value: 90, target: hero }];
  const stash: Line = ["item add", { name, as: "stash", quantity: 3 }];
  const pairs: [first: Line, later: Line][] = [
    [["workshop import", { file: { name: "favour.pack.json", data: pack } }], earn],
    [["track create", { name, secret: sitting.dice.chance(0.5) }], earn],
    [
      ["track create", { name, party: true }],
      ["track add", { name, amount: 5 }],
    ],
    [stash, ["item take", { name, as: hero, quantity: 1 }]],
    [stash, ["gm time", { days: 1 }]],
    [
      ["item add", { name, as: hero, quantity: 3 }],
      ["item give", { name, as: hero, target: other, quantity: 1 }],
    ],
    [
      ["item add", { name, as: hero }],
      ["damage", { target: hero, amount: "1" }],
    ],
    [
      ["note add", { title: name, text: "A first draft." }],
      ["note edit", { title: name, text: "A second." }],
    ],
    [
      ["npc create", { name }],
      ["npc edit", { name, health: 7 }],
    ],
  ];
  for (const [first, later] of sitting.dice.shuffled(pairs).slice(0, 5)) {
    await gm.types(...first);
    const entry = sitting.latestEntry;
    await gm.types(...later);
    const laterEntry = sitting.latestEntry;
    await gm.tries("undo", { entry });
    // In order, both can be taken back, which leaves the name free for the next pair.
    await gm.types("undo", { entry: laterEntry });
    await gm.tries("undo", { entry });
  }
};
