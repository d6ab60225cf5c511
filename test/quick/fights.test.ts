import { describe, expect, it } from "vitest";
import { logged, named, ofType } from "../support/events.js";
import { dice, type TestTable, table } from "../support/table.js";

const fight = (start: string, ...more: string[]) =>
  table(
    ":as Ada\n/character create name:Ada\n:as Bo\n/character create name:Bo\n:as GM",
    "/npc create name:Ogre pool:1 health:50\n/npc create name:Imp pool:1 health:2\n/npc create name:Lurker pool:1",
    `/encounter start name:Bridge ${start}`,
    // In initiative: Ada 10, Bo 9, the Ogre 5 and the imps 2.
    ":dice 6 5 4 1 1 1\n/encounter join as:Ada, Bo\n/encounter add npc:Ogre\n/encounter add npc:Imp count:3\n:dice",
    ...more,
  );
const rounds = (...more: string[]) => fight("", ...more);
const initiative = (...more: string[]) => fight("combat:initiative together:true", ":press Begin", ...more);

const nameOf = (at: TestTable, id: string) => at.dump()[`characters/${id}`]?.name;
const declared = (at: TestTable) =>
  at
    .encounter()
    .actions.map(
      ({ actorId, kind, targetId, goal }) => `${nameOf(at, actorId)} ${kind} ${goal ?? nameOf(at, targetId)}`,
    );
const inTurn = (at: TestTable) => at.encounter().turn.map((id) => nameOf(at, id));
const blows = async (at: TestTable, ...lines: string[]) =>
  (await logged(at, "attacked", ...lines)).map(({ attacker, target }) => `${attacker.name} > ${target.name}`);
const shown = (at: TestTable) => at.room.inView()[0].buttons.map(({ label }) => label);
const weapon = (name: string) => `/item add name:${name} weight:0 trait:Might harm:edged`;
const MISSES = `:dice ${"1 ".repeat(30)}`;

describe("the Attack menu", () => {
  it.each([
    [
      "the usual weapon",
      [weapon("Axe"), weapon("Bow"), "/character set weapon:Axe\n/attack target:Bo gear:Bow"],
      ["Axe"],
    ],
    ["the one last used", [weapon("Axe"), weapon("Bow"), "/attack target:Bo gear:Bow"], ["Bow"]],
    [
      "the only one still carried",
      [weapon("Axe"), weapon("Bow"), "/attack target:Bo gear:Bow\n/item drop name:Bow"],
      ["Axe"],
    ],
    ["bare hands", ["/item add name:Rope"], undefined],
  ])("attacks with %s", async (_, lines, gear) => {
    const at = await rounds(":as Ada", ...lines, ":pick Ogre");
    expect(declared(at).at(-1)).toBe("Ada attack Ogre");
    expect(at.encounter().actions.at(-1).attempt.gear).toEqual(gear);
    expect(at.encounter().actions.at(-1).successes).toBeUndefined();
  });

  it("asks which of several weapons, and whom of several characters", async () => {
    const at = await rounds(":as Bo\n/character lend member:Ada\n:as Ada", weapon("Axe"), weapon("Bow"), ":pick Ogre");
    expect(declared(at)).toEqual([]);
    await at.setUp(":pick Ada\n:pick Bow\n:pick Imp 1");
    expect(declared(at)).toEqual(["Ada attack Ogre", "Bo attack Imp 1"]);
    expect(at.encounter().actions[0].attempt.gear).toEqual(["Bow"]);
  });

  it("brings in a player who has no character yet", async () => {
    expect(declared(await rounds(":as Cy\n:pick Ogre"))).toEqual(["Cy attack Ogre"]);
  });

  it("declares for a GM's NPCs that have not, and neither lists nor moves a hidden one", async () => {
    const at = await rounds("/encounter add npc:Lurker hidden:true\n/attack as:Ogre target:Ada\n:pick Bo");
    expect(declared(at)).toEqual(["Ogre attack Ada", "Imp 1 attack Bo", "Imp 2 attack Bo", "Imp 3 attack Bo"]);
    await at.refused(":pick Spread", "Every NPC in sight has declared");
    await at.refused(":pick Lurker", "no menu entry");
    await at.setUp(":as Ada");
    await at.refused(":pick Spread", "Only a GM");
    await at.setUp(":as GM\n/undo");
    expect(declared(at)).toEqual(["Ogre attack Ada"]);
  });

  it("attacks at once in initiative, for whoever is in turn", async () => {
    const at = await initiative(":as Bo");
    await at.refused(":pick Ogre", "not your turn");
    expect(await blows(at, MISSES, ":as Ada\n:pick Ogre")).toEqual(["Ada > Ogre"]);
    await at.setUp(":as GM\n:press End turn\n:press End turn");
    expect(await blows(at, ":pick Bo\n:press End turn")).toEqual(["Ogre > Bo"]);
    expect(await blows(at, ":pick Spread")).toEqual(["Imp 1 > Ada", "Imp 2 > Bo", "Imp 3 > Ada"]);
  });

  it("lists both sides of a crowd, and reaches the rest through the panel", async () => {
    const at = await rounds(
      "/encounter add npc:Imp count:40\n:as Ada\n:pick Bo\n:pick Someone else\n:pick Imp 43\n:pick Might",
    );
    expect(declared(at)).toEqual(["Ada attack Bo", "Ada attack Imp 43"]);
  });
});

describe("spread", () => {
  it.each(["/attack", "/encounter declare action:attack"])("shares out the declarations of %s", async (command) => {
    const at = await rounds(`${command} as:Imp target:everyone spread:true`);
    expect(declared(at)).toEqual(["Imp 1 attack Ada", "Imp 2 attack Bo", "Imp 3 attack Ada"]);
  });

  it("passes over a hero who is down", async () => {
    const at = await initiative("/damage amount:12 target:Ada", MISSES);
    expect(await blows(at, "/attack as:Imp target:everyone spread:true")).toEqual([
      "Imp 1 > Bo",
      "Imp 2 > Bo",
      "Imp 3 > Bo",
    ]);
  });
});

describe("a round repeated", () => {
  const second = () =>
    rounds(
      ":as Ada\n:pick Imp 1\n:as Bo\n:pick Ogre\n:as GM\n:pick Ada",
      MISSES,
      ":press Roll for the rest\n:press Resolve",
    );
  const rollers = async (at: TestTable, ...lines: string[]) =>
    (await logged(at, "action-rolled", MISSES, ...lines)).map(({ who }) => who.name);

  it("is rolled by Again, once, and never by Same as last round", async () => {
    const at = await second();
    expect(await rollers(at, ":press Again")).toEqual(["Ogre", "Imp 1", "Imp 2", "Imp 3"]);
    expect(await rollers(at, ":as Ada\n:press Again")).toEqual(["Ada"]);
    await at.refused(":press Again", "already declared");
    expect(await rollers(at, ":as Bo\n:press Same as last round")).toEqual([]);
    expect(declared(at).at(-1)).toBe("Bo attack Ogre");
  });

  it.each([":press Again", ":press Same as last round"])("is offered for absent players after %s", async (line) => {
    const at = await second();
    await at.setUp(line, ":as Ada\n:press Again\n:as GM\n:press Roll for the rest");
    expect(declared(at)).not.toContain("Bo attack Ogre");
    expect(await rollers(at, ":press Repeat their last round")).toEqual(["Bo"]);
    expect(at.encounter().phase).toBe("resolve");
  });
});

it("repeats the last attack in initiative, once a turn, on the next mook if need be", async () => {
  const at = await initiative(":as Ada");
  await at.setUp(dice([5, 2], [1, 0]), "/attack target:Imp 1 trait:Power modifier:1");
  await at.refused(":press Again", "first attack");
  await at.setUp(":as GM", ":press End turn\n".repeat(4), ":as Ada");
  expect(await logged(at, "attacked", MISSES, ":press Again")).toMatchObject([
    { target: named("Imp 2"), thrown: { pool: { trait: "Power", dice: 5 } } },
  ]);
  await at.refused(":press Again", "first attack");
  await at.setUp(":press End turn");
  await at.refused(":press Again", "not your turn");
  await at.setUp(":as Bo");
  await at.refused(":press Again", "no attack by Bo");
});

it("puts behind More only what the member may use", async () => {
  const at = await rounds(":press More");
  expect(shown(at)).toEqual(["Roll for the rest", "Resolve", "Details", "End encounter", "Refresh"]);
  await at.setUp(":as Ada\n:press More");
  expect(shown(at)).toEqual(["Details", "Refresh"]);
  await at.setUp("/bond set name:Bo\n:press More");
  expect(shown(at)).toEqual(["Aid my Bond", "Details", "Refresh"]);
});

describe("together", () => {
  it("gives copies one roll and one turn, latecomers too, and no die for sharing it", async () => {
    const at = await initiative();
    expect(await logged(at, "initiative-rolled", "/encounter add npc:Imp")).toEqual([]);
    await at.setUp(":press End turn\n".repeat(3));
    expect(inTurn(at)).toEqual(["Imp 1", "Imp 2", "Imp 3", "Imp 4"]);
    const attacks = await logged(at, "attacked", MISSES, ":pick Ada");
    expect(attacks.map(({ thrown }) => thrown.pool.dice)).toEqual([1, 1, 1, 1]);
  });

  it("keeps two kinds that tie apart", async () => {
    const at = await initiative("/encounter order target:Imp 2 initiative:5", ":press End turn\n".repeat(2));
    expect(inTurn(at)).toEqual(["Ogre"]);
    await at.setUp(":press End turn");
    expect(inTurn(at)).toEqual(["Imp 1", "Imp 2", "Imp 3"]);
  });
});

describe("/encounter order", () => {
  it.each([
    ["Ogre", 20, ["Ogre", "Bo", "Imp 1", "Ogre"]],
    ["Bo", 0, ["Ogre", "Imp 1", "Bo", "Ada"]],
    ["Ada", 0, ["Bo", "Ogre", "Imp 1", "Bo"]],
  ])("moves %s to %i in Bo's turn, and skips and repeats nobody", async (name, value, expected) => {
    const at = await initiative(":press End turn", `/encounter order target:${name} initiative:${value}`);
    for (const next of expected) {
      expect(inTurn(at)[0]).toBe(next);
      await at.setUp(":press End turn");
    }
  });

  it("seats a hero with no roll, keeps an NPC's number from players, and is a GM's alone", async () => {
    const at = await initiative(":as Cy\n/character create name:Cy");
    await at.refused("/encounter order target:Cy initiative:30", "Only a GM");
    const events = await at.happened(":as GM\n:dice 6\n/encounter order target:Cy, Ogre initiative:3");
    expect(ofType(events, "initiative-set").map(({ who, to, audience }) => [who.name, to, audience.to])).toEqual([
      ["Cy", 3, "everyone"],
      ["Ogre", 3, "gms"],
    ]);
    expect(at.script).toEqual([6]);
    await (await rounds()).refused("/encounter order target:Ada initiative:3", "runs in group rounds");
  });
});

describe("declared healing", () => {
  it("can be thwarted, and lands before the round's blows", async () => {
    const at = await rounds(
      "/damage amount:3 target:Bo\n/attack as:Ogre target:Bo\n/encounter declare action:thwart as:Imp 1 target:Ada",
      ":as Ada\n:press Declare\n:press Heal\n:pick Bo\n:as GM",
      dice([1, 1], [1, 1], [4, 3]),
      "/encounter roll",
    );
    expect(at.character("Bo").damage.physical).toBe(3);
    const events = await at.happened("/encounter resolve");
    expect(events.map(({ type }) => type).filter((type) => /^h(eal|arm)ed/.test(type))).toEqual(["healed", "harmed"]);
    expect(at.character("Bo").damage.physical).toBe(2);
  });

  it("is for oneself unless told, on the track that is named, and reaches someone who is down", async () => {
    const at = await rounds(
      "/damage amount:3 target:Ada, Imp 1\n/damage amount:1 target:Ada track:psychological",
      "/encounter declare action:heal as:Ada track:psychological\n/encounter declare action:heal as:Ogre target:Imp 1",
      dice([4, 1], [1, 1]),
      "/encounter roll\n/encounter resolve",
    );
    expect(at.character("Ada").damage).toMatchObject({ physical: 3, psychological: 0 });
    expect(at.character("Imp 1").damage.life).toBe(1);
  });
});

describe("a goal", () => {
  const GATE = "/encounter goal name:Gate need:5";
  const progress = (at: TestTable) => at.encounter().goals[0].value;

  it("is advanced in initiative by a roll in turn, by the Task button, and by Overexertion", async () => {
    const at = await initiative("/campaign set setting:actions value:4", GATE, ":as Bo");
    await at.refused("/roll trait:Sage goal:Gate", "not Bo's turn");
    await at.setUp(":as Ada", dice([4, 2]), "/roll trait:Sage goal:gate", dice([4, 1]), ":press Task\n:pick Sage");
    expect(progress(at)).toBe(3);
    await at.refused("/roll trait:Sage goal:Door", "no goal called");
    await at.refused("/roll trait:Sage goal:Gate secret:true", "Leave out need and secret");
    await at.setUp(dice([4, 0], [4, 2]), "/roll trait:Sage goal:Gate\n:press Overexert");
    expect(progress(at)).toBe(5);
    await at.refused("/roll trait:Sage goal:Gate", "already reached");
  });

  it("is removed with its tasks, and an open panel does not slip to another", async () => {
    const at = await rounds(
      GATE,
      "/encounter goal name:Bell",
      "/encounter declare action:task goal:Gate as:Bo trait:Sage",
    );
    await at.setUp(":as Ada\n:press Declare\n:press Task\n:pick Gate");
    await at.refused("/encounter goal name:Gate remove:true", "Only a GM");
    await at.setUp(":as GM\n/encounter goal name:Gate remove:true\n:as Ada");
    expect([at.encounter().goals.map(({ name }) => name), declared(at)]).toEqual([["Bell"], []]);
    await at.refused(":pick Sage", "has been removed");
  });

  it.each(["", ":pick Gate"])("needs no choosing when it is the only one, with the line “%s”", async (line) => {
    const at = await rounds(GATE, ":as Ada\n:press Declare\n:press Task", line, ":pick Sage");
    expect(declared(at)).toEqual(["Ada task Gate"]);
  });
});

it.each([
  ["", "physical"],
  [":pick Ogre", "physical"],
  [":press Make it psychological\n:pick Ogre", "psychological"],
])("skips the choice of a lone target, and a script's “%s” still means the panel", async (lines, track) => {
  const at = await rounds(
    "/encounter remove target:Imp, Bo\n:as Ada\n:press Declare\n:press Attack",
    lines,
    ":pick Power",
  );
  expect(at.encounter().actions).toMatchObject([{ attempt: { trait: "Power" }, strike: { track } }]);
});

it("answers a player who withdraws an action that a GM aimed at a hidden NPC for them, and names nobody", async () => {
  const at = await rounds("/encounter add npc:Lurker hidden:true\n/attack as:Ada target:Lurker pool:2");
  const shown = await at.setUp(":as Ada", ":press Declare", ":press Withdraw the last");
  expect(at.encounter().actions).toEqual([]);
  expect(shown).toContain("Done.");
  expect(shown).not.toContain("Lurker");
});

it("refuses words that are too long, and keeps a hidden NPC's from the table", async () => {
  const at = await rounds(
    "/encounter add npc:Lurker hidden:true\n:press Declare\n:pick Lurker\n:press Attack\n:pick Ada",
  );
  await at.setUp(":press Add words");
  await at.refused(`:fill note:${"a".repeat(201)}`, "at most 200 characters");
  expect(await at.setUp(":press Add words\n:fill note:The Lurker drools")).toContain("drools");
  await at.setUp(MISSES, "/encounter roll\n/encounter resolve");
  expect(await at.setUp("/log")).toContain("drools");
  expect(await at.setUp(":as Ada\n/log")).not.toMatch(/Lurker|drools/);
});

it("carries the last attack, the weapon and together through an export", async () => {
  const at = await initiative(":as Ada", weapon("Axe"), MISSES, ":pick Ogre\n:as GM");
  const away = await table();
  await away.setUp(
    `/campaign import file:${away.write("saga.json", at.saved(await at.setUp("/campaign export")).text)}`,
  );
  const { together, lastActions, places } = away.encounter();
  expect([together, lastActions.length, places[0].weapon]).toEqual([true, 1, { gear: ["Axe"], trait: "Might" }]);
});

describe("a foe whose hero has fallen", () => {
  const CY = ":as Cy\n/character create name:Cy\n:as GM\n:dice 3\n/encounter join as:Cy\n:dice";
  const FALL = "/damage amount:12 target:Bo";

  it("turns on the next hero, when a group round is repeated", async () => {
    const at = await rounds(CY, ":pick Spread", MISSES, ":press Roll for the rest\n:press Resolve", FALL);
    await at.setUp(":press Again");
    expect(declared(at)).toEqual(["Ogre attack Ada", "Imp 1 attack Cy", "Imp 2 attack Cy", "Imp 3 attack Ada"]);
    await at.setUp(":as Bo");
    await at.refused(":press Again", "Bo is on the brink");
  });

  it("does so in initiative too, coming round to the first", async () => {
    const at = await initiative(":press End turn\n".repeat(3), MISSES, ":pick Spread", FALL);
    await at.setUp(":press End turn\n".repeat(3));
    expect(await blows(at, MISSES, ":press Again")).toEqual(["Imp 1 > Ada", "Imp 2 > Ada", "Imp 3 > Ada"]);
  });
});

describe("a hero whose target has fallen, with none of its kind left", () => {
  const SLAIN = "/damage amount:50 target:Ogre";
  const lastRound = (...lines: string[]) =>
    rounds(":as Ada", ...lines, MISSES, ":press Roll\n:as GM\n/encounter resolve", SLAIN, ":as Ada");

  it("is asked for another by Again, which then repeats the whole round and rolls it", async () => {
    const at = await lastRound(weapon("Axe"), "/attack target:Ogre modifier:2\n/attack target:Imp 3");
    const asked = await at.setUp(":press Again");
    expect(asked).toContain("Ogre is out of the fight. Who takes their place?\nNew target ▾ Imp 1 | Imp 2 | Imp 3");
    expect(declared(at)).toEqual([]);
    await at.setUp(MISSES, ":pick Imp 2");
    expect(declared(at)).toEqual(["Ada attack Imp 2", "Ada attack Imp 3"]);
    expect(at.encounter().actions[0]).toMatchObject({ attempt: { gear: ["Axe"], modifier: 2 }, successes: 0 });
  });

  it("is asked by Same as last round too, which does not roll", async () => {
    const at = await lastRound("/encounter declare action:thwart target:Ogre trait:Charm");
    await at.setUp(":press More\n:press Same as last round\n:pick Imp 2");
    expect(declared(at)).toEqual(["Ada thwart Imp 2"]);
    expect(at.encounter().actions[0].successes).toBeUndefined();
  });

  it("strikes at once in initiative", async () => {
    const at = await initiative(":as Ada", MISSES, ":pick Ogre\n:as GM", SLAIN, ":press End turn\n".repeat(3));
    expect(await blows(at, MISSES, ":as Ada\n:press Again\n:pick Imp 2")).toEqual(["Ada > Imp 2"]);
  });

  it("cannot pick one who has fallen since, and is never offered a hidden one", async () => {
    const at = await lastRound(":pick Ogre");
    await at.setUp(":as GM\n/encounter add npc:Lurker hidden:true");
    expect(await at.setUp(":as Ada\n:press Again")).not.toContain("Lurker");
    await at.setUp(":as GM\n/damage amount:50 target:Imp 2\n:as Ada");
    await at.refused(":pick Imp 2", "down or gone");
  });
});

it("repeats one roll at several without the fallen, and at none of them twice", async () => {
  const at = await rounds("/campaign set setting:defence value:muse\n:as Ada\n/attack target:Imp 1, Imp 2, Imp 3");
  await at.setUp(
    MISSES,
    ":press Roll\n:as GM\n/encounter resolve\n/damage amount:9 target:Imp 1\n:as Ada\n:press Again",
  );
  const [{ targetId, otherIds }] = at.encounter().actions;
  expect([targetId, ...otherIds].map((id) => nameOf(at, id))).toEqual(["Imp 2", "Imp 3"]);
});

it("withdraws the action of a band that was shown, though they have declared another since", async () => {
  const at = await rounds("/npc edit name:Lurker actions:2\n/encounter remove target:Ogre, Imp");
  await at.setUp("/encounter add npc:Lurker count:2\n/attack as:Lurker target:Ada\n:press Adjust");
  await at.setUp("/attack as:Lurker target:Bo\n:press Withdraw");
  expect(declared(at)).toEqual(["Lurker 1 attack Bo", "Lurker 2 attack Bo"]);
});

describe("a weapon's ammunition", () => {
  const archer = (saved: string) => [
    "/track create name:Bolts start:2\n:as Ada",
    "/item add name:Crossbow trait:Awareness ranged:false",
    `/saved add name:Shoot gear:Crossbow spends:Bolts ${saved}`,
    MISSES,
  ];
  const bolts = async (at: TestTable) => /Bolts (\d)/.exec(await at.setUp("/sheet\n:press Full text"))?.[1];

  it.each([
    ":pick Ogre",
    "/attack target:Ogre gear:Crossbow modifier:1",
    "/character set weapon:Crossbow\n/attack target:Ogre",
    "/attack target:Ogre saved:Shoot",
  ])("is spent once by %s, in either kind of fight", async (line) => {
    expect(await bolts(await initiative(...archer(""), line))).toBe("1");
    expect(await bolts(await rounds(...archer(""), line, ":press Roll"))).toBe("1");
  });

  it("runs out", async () => {
    const at = await initiative("/campaign set setting:actions value:3", ...archer(""), ":pick Ogre\n:pick Ogre");
    await at.refused(":pick Ogre", "Bolts");
  });

  it("goes on being spent by the menu after a saved attack that made the weapon ranged", async () => {
    const at = await initiative(...archer("ranged:true"), "/attack target:Ogre saved:Shoot\n:pick Ogre");
    expect(await bolts(at)).toBe("0");
  });

  it.each(["modifier:2", "pool:9", "mastered:true", "harm:fire", "trait:Power", "ranged:true", "attack:false"])(
    "is not the price of a saved roll with %s, which is another feat",
    async (saved) => {
      expect(await bolts(await initiative(...archer(saved), ":pick Ogre"))).toBe("2");
    },
  );
});

it.each([
  ["name:Bow ranged:true", "Marksmanship"],
  ["name:Bow trait:marksmanship", "Marksmanship"],
  ["name:Sword trait:Weaponry", "Weaponry"],
  ["name:Picks trait:Tinkering", "Might"],
])("takes up %s from the Attack menu as it is meant, where injuries are off", async (item, trait) => {
  const at = await rounds("/campaign preset name:anywhere\n:as Ada", `/item add ${item}`, ":pick Ogre");
  expect(at.encounter().actions[0].attempt.trait).toBe(trait);
});

it("tells of an action that is left, and offers it after the board has moved on", async () => {
  const at = await rounds("/npc edit name:Ogre actions:3\n:as Bo\n:pick Ogre\n:as GM");
  expect(await at.setUp(":pick Ada")).toMatch(/^Next, press Roll\. Ogre has 2 more actions this round\.$/m);
  expect(await at.setUp(":as Ada\n:pick Ogre")).toContain("Ada has 1 more action");
  expect(at.encounter().phase).toBe("roll");
  expect(await at.setUp(":press Another action\n:press Move")).not.toContain("more action");
  expect(at.encounter().actions.at(-1).kind).toBe("move");
});

it("brings gear to healing that is declared by buttons, and tells it with the round's blows", async () => {
  const at = await rounds("/damage amount:5 target:Bo\n/attack as:Ogre target:Bo\n:as Ada\n/item add name:Kit bonus:2");
  await at.setUp(":press Declare\n:press Heal\n:pick Kit\n:pick Bo\n:as GM", dice([1, 1], [6, 3]), "/encounter roll");
  expect(at.script).toEqual([]);
  const card = await at.setUp(":press Resolve");
  expect(card).toContain("Bo · Physical 5 → 3\n│ healing of 3 from Ada · 1 from Ogre\n│ 💚 No longer");
  expect(card).not.toContain("treats");
});

describe("a fight that is won", () => {
  const SLAUGHTER = "/damage amount:50 target:Ogre, Imp";
  const onBoard = (at: TestTable) =>
    at.room
      .inView()
      .map(({ buttons }) => buttons.map(({ label }) => label))
      .find((labels) => labels.includes("More"));

  it("has End encounter on its board, unless a goal is open", async () => {
    const at = await rounds(SLAUGHTER);
    expect(onBoard(at)).toEqual(["End encounter", "Declare", "More"]);
    await at.setUp("/encounter goal name:Gate need:5");
    expect(onBoard(at)).not.toContain("End encounter");
    expect(onBoard(await initiative(SLAUGHTER))).toEqual(["End turn", "End encounter", "More"]);
  });

  it("says so, with no ping for the GM who resolved it", async () => {
    const at = await rounds("/attack as:Ada target:Ogre", MISSES, "/encounter roll", SLAUGHTER);
    expect(await at.setUp("/encounter resolve")).toMatch(/Every opponent in sight is down(?!.*@GM)/);
  });
});

it("leaves the fallen out of damage to all copies", async () => {
  const at = await rounds("/damage amount:2 target:Imp 2");
  const harmed = await logged(at, "harmed", "/damage amount:1 target:Imp");
  expect(harmed.map(({ who }) => who.name)).toEqual(["Imp 1", "Imp 3"]);
});

it.each([
  ["together:true", true],
  ["together:true thread:false", true],
  ["together:true combat:initiative", false],
  ["", false],
])("says whether “%s” changes nothing", async (options, told) => {
  const printed = await (await table()).setUp(`/encounter start name:Bridge ${options}`);
  expect(printed.includes("together changes nothing")).toBe(told);
});
