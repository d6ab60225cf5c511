/** Format 2 called Survival "Recovery". The log keeps the name that each roll was made under. */
import { isJson, type Json, objectsIn, rename } from "./json.js";

const isOld = (name: unknown): boolean => typeof name === "string" && /^recovery$/i.test(name);
const renamed = (name: unknown): unknown => (isOld(name) ? "Survival" : name);

export function renameRecovery(bundle: Json): void {
  const { entry, ...documents } = bundle;
  const sheets = [objectsIn(bundle.campaign)[0]?.ownSheet, objectsIn(bundle.pack)[0]?.sheet].flatMap(objectsIn);
  for (const { standIns } of [...sheets, ...objectsIn(objectsIn(entry)[0]?.events)])
    if (isJson(standIns)) rename(standIns, { recovery: "survival" });

  const characters = objectsIn(bundle.characters);
  for (const { scores, mastered } of characters) {
    if (isJson(scores)) objectsIn(scores.traits).forEach(renameKey);
    if (isJson(mastered) && Array.isArray(mastered.traits)) mastered.traits = mastered.traits.map(renamed);
  }

  // Where a campaign's own sheet has either name, the old one may mean something else, and is left to be looked up.
  const ownNames = [
    ...sheets.flatMap(({ traits }) => objectsIn(traits)).flatMap(({ name, expertises }) => [name, expertises].flat()),
    ...characters.flatMap(({ scores }) => objectsIn(objectsIn(scores)[0]?.own)).flatMap(Object.keys),
  ];
  if (ownNames.some((name) => /^(recovery|survival)$/i.test(String(name)))) return;
  for (const { strain } of characters) objectsIn(strain).forEach(renameKey);
  renameWithin(documents);
}

function renameKey(byTrait: Json): void {
  for (const key of Object.keys(byTrait).filter(isOld)) rename(byTrait, { [key]: "Survival" });
}

/** A file may be nested to any depth, so this keeps a list and does not recurse. */
function renameWithin(documents: Json): void {
  const left: Json[] = [documents];
  for (let json = left.pop(); json; json = left.pop()) {
    if (isOld(json.trait)) json.trait = "Survival";
    if (Array.isArray(json.traits)) json.traits = json.traits.map(renamed);
    for (const value of Object.values(json)) for (const inner of objectsIn(value)) left.push(inner);
  }
}
