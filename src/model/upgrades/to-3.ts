/** Format 3 stores the sections of a campaign apart, and makes Fear a track and each goal a clock. */
import { type Json, objectsIn, rename, take } from "./json.js";
import { renameRecovery } from "./to-3-survival.js";

export function toFormat3(bundle: Json): void {
  splitCampaign(bundle);
  for (const character of objectsIn(bundle.characters)) upgradeCharacter(character);
  for (const encounter of objectsIn(bundle.encounters)) {
    makeClocks(encounter.goals);
    // A shared turn has no die of its own any more.
    take(encounter, "sharedDieSpent");
  }
  for (const prompt of objectsIn(bundle.prompts)) upgradePrompt(prompt);
  for (const event of objectsIn(objectsIn(bundle.entry)[0]?.events)) upgradeEvent(event);
  describeRolls(bundle.entry);
  renameRecovery(bundle);
}

function splitCampaign(bundle: Json): void {
  for (const campaign of objectsIn(bundle.campaign)) {
    // The `muse` preset had these dice.
    if (objectsIn(campaign.settings)[0]?.dice === "sixes") campaign.newerPreset = "due";
    bundle.sections = [
      { id: "calendar", day: take(campaign, "day") },
      { ...objectsIn(take(campaign, "sessions"))[0], id: "sessions" },
      { id: "stash", items: take(campaign, "stash") },
      { id: "party", tracks: take(campaign, "partyTracks") },
    ];
  }
}

function upgradeCharacter(character: Json): void {
  // A character's file knows a GM's track by its name, in any letter case.
  for (const held of objectsIn(character.tracks)) if (held.track === "fear") held.track = "Fear";
  // What its rolls added is in `lifeBonus`.
  take(character, "pathDie");
  rename(character, { effects: "tribulations" });
  const value = take(character, "fear");
  if (value) character.tracks = [{ track: "fear", value }, character.tracks ?? []].flat();
}

function makeClocks(goals: unknown): void {
  for (const goal of objectsIn(goals)) rename(goal, { need: "max", progress: "value" });
}

/** A wager could take only the dice that had missed. */
function upgradeOffer(offer: Json): void {
  const dice = Number(take(offer, "spare")) + Number(offer.successes);
  Object.assign(offer, { pool: { trait: offer.trait, start: dice, parts: [], dice }, kept: 0 });
}

function upgradePrompt(prompt: Json): void {
  if ("spare" in prompt) upgradeOffer(prompt);
  for (const old of objectsIn(prompt.rule)) prompt.rule = takeRule(old);
  for (const threat of objectsIn(prompt.threat)) rename(threat, { pool: "dice" });
  if (prompt.kind === "fear")
    Object.assign(prompt, { kind: "track", trackId: "fear", threat: take(prompt, "intensity") });
}

const FEAR_EVENTS = new Map<unknown, string>([
  ["fear-called", "track-test-called"],
  ["fear-faced", "track-tested"],
  ["fear-changed", "track-changed"],
]);

function upgradeEvent(event: Json): void {
  if (event.topic === "fear") event.topic = "threat";
  if (event.type === "overexerted") event.lost = event.passed ? 0 : event.wager;
  if (event.type === "tracks-untold") event.type = "chain-cut";
  makeClocks(event.goal);
  take(event, "pathDie");
  if (event.type === "level-reached")
    event.life = [take(event, "faces") ?? []].flat().reduce((sum: number, face) => sum + Number(face), 0);
  if (FEAR_EVENTS.has(event.type)) {
    rename(event, { intensity: "facing", fear: "change" });
    Object.assign(event, { type: FEAR_EVENTS.get(event.type), name: "Fear" });
    for (const change of objectsIn(event.change)) change.ofGame = true;
  }
  for (const state of objectsIn(objectsIn(event.load)[0]?.state)) {
    const [dice, bars] = [take(state, "dice"), [take(state, "bars")].flat()];
    if (dice)
      state.does = [
        { do: "dice", dice, traits: ["Swiftness", "Subterfuge"] },
        ...bars.map((choice) => ({ do: "bar", choice })),
      ];
  }
}

function describeRolls(value: unknown): void {
  for (const json of objectsIn(value)) {
    if ("successOn" in json) json.rule = takeRule(json);
    else Object.values(json).forEach(describeRolls);
  }
}

/** Format 2 knew a rule by its lowest success and whether 6s exploded. */
function takeRule(old: Json): Json {
  const lowest = Number(take(old, "successOn"));
  const worth = [1, 2, 3, 4, 5, 6].map((face) => Number(face >= lowest));
  return take(old, "explodes") ? { worth, explodes: [6] } : { worth };
}
