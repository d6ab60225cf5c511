/** Random evenings at the practice table, under random house rules. Many lines are refused, as they would be in play. */
import fc from "fast-check";
import { settingNames, valuesOf } from "../../src/model/settings.js";

const who = fc.constantFrom("Ada", "Bo", "Cy");
const anyone = fc.constantFrom("Ada", "Bo", "Cy", "Ogre", "Imp 1", "Imp 2");
const trait = fc.constantFrom("Might", "Swiftness", "Endurance", "Sage");
const item = fc.constantFrom("Axe", "Rope", "Mail");
const upTo = (max: number) => fc.integer({ min: 1, max });

/** Like a template string, with an arbitrary in each gap. */
function line(words: TemplateStringsArray, ...gaps: fc.Arbitrary<string | number>[]): fc.Arbitrary<string> {
  return fc.tuple(...gaps).map((values) => words.map((word, at) => word + (values[at] ?? "")).join(""));
}

/** A sheet of `own` is left out, as it is refused until the campaign has made one. */
const setting = fc.oneof(
  ...settingNames.map((name) => {
    const values = valuesOf(name);
    const value = Array.isArray(values)
      ? fc.constantFrom(...values.filter((value) => value !== "own"))
      : fc.integer({ min: values.min, max: Math.min(values.max, 4) });
    return value.map((chosen) =>
      chosen === "own" ? "/campaign traits names:Might, Grace, Wits" : `/campaign set setting:${name} value:${chosen}`,
    );
  }),
);

const fighting = fc.oneof(
  line`/attack as:${anyone} target:${anyone} pool:${upTo(12)}`,
  line`/attack as:${anyone} target:${who} pool:${upTo(12)} harm:${fc.constantFrom("edged", "blunt")}`,
  line`/encounter declare action:${fc.constantFrom("thwart", "task", "heal", "move")} as:${anyone} target:${anyone} trait:${trait} goal:Gate`,
  line`/encounter ${fc.constantFrom("roll", "roll", "resolve", "resolve", "next", "next", "reveal")}`,
  line`:press ${fc.constantFrom("Dodge", "Counter", "Take it", "Roll for the rest", "Accept", "Same as last round", "Again", "Repeat their last round", "Overexert", "Level up", "Cling to life")}`,
  line`:pick ${fc.constantFrom("Deep Cut", "No injury", "Might", "Ogre", "Ada", "Spread")}`,
);

const anything = fc.oneof(
  setting,
  line`/roll as:${anyone} trait:${trait} need:${upTo(4)}`,
  line`/roll as:${anyone} trait:${trait} goal:Gate`,
  line`/attack as:Imp target:everyone spread:true`,
  line`/fear intensity:horrific ${fc.constantFrom("as", "target")}:${anyone}`,
  line`/injury successes:${upTo(6)} target:${anyone}`,
  line`/damage amount:${upTo(9)} target:${anyone} track:${fc.constantFrom("physical", "psychological")}`,
  line`/heal as:${who} target:${anyone}`,
  line`/challenge as:${who} opponent:${anyone} trait:${trait}`,
  line`/item add name:${item} quantity:${upTo(4)} as:${who}`,
  line`/item ${fc.constantFrom("drop", "give target:Bo", "edit armor:1")} name:${item} as:${who}`,
  line`/effect add name:${fc.constantFrom("Tired", "Blessed")} modifier:${upTo(2)} ${fc.constantFrom("rounds", "days")}:${upTo(3)} target:${anyone}`,
  line`/effect remove name:Tired target:${anyone}`,
  line`/${fc.constantFrom("bond", "nemesis")} set name:${anyone} as:${who}`,
  line`/bond aid as:${who}`,
  line`/character set trait:${trait} score:${upTo(3)} mastered:true as:${who}`,
  line`/character ${fc.constantFrom("away as", "lend member:Dee as", "switch name", "retire name", "rename name:Cyrus as")}:${who}`,
  line`/character ${fc.constantFrom("create", "delete")} name:${fc.constantFrom("Cy", "Eve")}`,
  line`/gm ${fc.constantFrom("time days:3", "rest days:1 fear:1", "milestone", "xp amount:25", "call trait:Might", "adjust target:Ada carry-bonus:3")}`,
  line`/npc ${fc.constantFrom("edit name:Imp health:9", "delete name:Imp", "create name:Imp")}`,
  line`/encounter ${fc.constantFrom("join as", "remove target", "withdraw as", "amend modifier:1 as")}:${anyone}`,
  line`/encounter ${fc.constantFrom("add npc:Imp hidden:true", "goal name:Gate need:9", "goal name:Gate remove:true", "order target:Imp initiative:7", "start name:Pack combat:initiative together:true", "start name:Again", "end")}`,
  line`/campaign ${fc.constantFrom("preset name:muse", "rename name:Saga", "channel add")}`,
);

const PARTY = ["Ada", "Bo", "Cy"].map((name) => `:as ${name}\n/character create name:${name}`).join("\n");
const FIGHT =
  "/npc create name:Ogre pool:6 health:9\n/npc create name:Imp\n/encounter start name:Fray\n/encounter join as:everyone\n/encounter add npc:Ogre\n/encounter add npc:Imp count:2";

export interface Evening {
  opening: string[];
  /** Each is a `:dice` line with more faces than a deed can use, so that a failure can be played again, and then the deed. */
  deeds: [dice: string, deed: string][];
}

function faces(seed: number): string {
  return `:dice ${fc.sample(fc.noBias(fc.integer({ min: 1, max: 6 })), { seed, numRuns: 120 }).join(" ")}`;
}

export const evenings: fc.Arbitrary<Evening> = fc.record({
  opening: fc
    .tuple(fc.array(setting, { maxLength: 8 }), fc.nat())
    .map(([rules, seed]) => [...rules, PARTY, ":as GM", faces(seed), FIGHT]),
  deeds: fc.array(fc.tuple(fc.noShrink(fc.nat()).map(faces), fc.oneof(fighting, anything)), {
    minLength: 30,
    maxLength: 60,
    size: "max",
  }),
});
