import { defaultConditions } from "./default-conditions.js";
import { defaultSettings, type Ruleset } from "./settings.js";
import type { Tables } from "./tables.js";

export const defaultTables: Tables = {
  intensities: [
    { name: "unsettling", dice: 4, text: "a dark corridor, a sound behind the door" },
    { name: "frightening", dice: 6, text: "a corpse, a ghost" },
    { name: "horrific", dice: 8, text: "a death before your eyes, a monster's charge" },
    { name: "overwhelming", dice: 10, mastered: true, text: "cosmic horror, the end of the world" },
  ],
  fearStates: [
    { name: "Unafraid", from: 0 },
    { name: "Anxiety", from: 1, modifiers: [{ dice: -1 }] },
    { name: "Distress", from: 3, modifiers: [{ dice: -2 }] },
    { name: "Terror", from: 5, modifiers: [{ dice: -3 }] },
    // Flight keeps Terror's penalty, or more fear would mean better dice.
    { name: "Flight", from: 7, modifiers: [{ dice: -3 }], tribulation: "Intimidated" },
  ],
  locations: [
    { name: "legs", faces: [1] },
    { name: "torso", faces: [2, 3] },
    { name: "arms", faces: [4, 5] },
    { name: "head", faces: [6] },
  ],
  injuries: [
    {
      name: "Deep Cut",
      needs: 3,
      harm: ["edged"],
      modifiers: [{ dice: -1, traits: ["Swiftness"] }],
      tribulation: "Bleeding",
    },
    {
      name: "Dislocated Joint",
      needs: 3,
      harm: ["blunt"],
      locations: ["arms", "legs"],
      modifiers: [
        { dice: -2, traits: ["Might"], locations: ["arms"] },
        { dice: -2, traits: ["Swiftness"], locations: ["legs"] },
      ],
    },
    {
      name: "Broken Bone",
      needs: 4,
      harm: ["blunt"],
      modifiers: [
        { dice: -3, traits: ["Might"], locations: ["head", "torso", "arms"] },
        { dice: -3, traits: ["Swiftness"], locations: ["legs"] },
      ],
    },
    {
      name: "Concussion",
      needs: 4,
      harm: ["blunt"],
      locations: ["head"],
      modifiers: [{ dice: -2 }, { dice: -1, traits: ["Awareness", "Sage"] }],
    },
    {
      name: "Severe Burns",
      needs: 4,
      harm: ["fire"],
      modifiers: [{ dice: -4, traits: ["Endurance"], hazard: true }],
    },
    {
      name: "Internal Injury",
      needs: 5,
      harm: ["blunt", "edged"],
      locations: ["torso"],
      modifiers: [{ dice: -4, traits: ["Endurance"] }],
    },
  ],
  conditions: defaultConditions,
  tribulations: [
    { name: "Bleeding", treatable: true },
    { name: "Intimidated" },
    { name: "Tired" },
    { name: "Charmed" },
    { name: "Frozen" },
    { name: "Grappled" },
    { name: "Unconscious" },
  ],
};

export const defaultRules: Ruleset = { ...defaultSettings, tables: defaultTables };
