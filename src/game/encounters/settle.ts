/** After any change, by any command, the encounters that it touched catch up: turns pass, phases move, boards redraw. */
import { type Action, ENVIRONMENT, type Encounter } from "../../rules/encounter.js";
import type { BeforeImage } from "../../store/documents.js";
import type { Table } from "../table.js";
import { waitOf } from "./actions.js";
import { combatantsOf } from "./combatants.js";
import { settleTurn } from "./turns.js";

/** Gives whether there was any encounter to settle. */
export function settle(table: Table, changes: BeforeImage[]): boolean {
  const changed = changes.filter(({ collection }) => collection !== "prompts");
  const { prompts } = table.records;
  const asked = changes
    .filter(({ collection }) => collection === "prompts")
    .flatMap(({ id, doc }) => (doc === null ? prompts.get(id) : prompts.parse(doc))?.encounterId ?? []);
  if (changed.length === 0 && asked.length === 0) return false;

  const ids = new Set([...changed.map(({ id }) => id), ...asked]);
  for (const { collection, id } of changed) if (collection === "encounters") table.boards.add(id);
  const running = table.records.runningEncounters();
  const touched = running.filter((one) => [table.campaign, one, ...one.places].some(({ id }) => ids.has(id)));
  for (const encounter of touched) {
    dropAbsent(table, encounter);
    if (encounter.combat === "initiative") settleTurn(table, encounter);
    else settlePhase(table, encounter);
    table.boards.add(encounter.id);
  }
  if (touched.length === 0) return false;

  // A round that ends here can end an effect on someone who is in another encounter too.
  const involved = new Set(touched.flatMap(({ places }) => places.map(({ id }) => id)));
  for (const { id, places } of running) if (places.some((place) => involved.has(place.id))) table.boards.add(id);
  return true;
}

/** Nothing is done by, or to, someone who has left or been deleted. */
function dropAbsent(table: Table, encounter: Encounter): void {
  const present = new Set([ENVIRONMENT, ...combatantsOf(table.records, encounter).map(({ id }) => id)]);
  const byPresent = ({ actorId }: Action): boolean => present.has(actorId);
  encounter.places = encounter.places.filter(({ id }) => table.records.characters.get(id));
  for (const place of encounter.places) place.left = !present.has(place.id);
  encounter.actions = encounter.actions.filter(
    (action) => byPresent(action) && present.has(action.targetId ?? ENVIRONMENT),
  );
  encounter.lastActions = encounter.lastActions.filter(byPresent);
}

function settlePhase(table: Table, encounter: Encounter): void {
  const { phase } = waitOf(table, encounter);
  if (phase !== encounter.phase && phase !== "declare") table.handovers.add(encounter);
  encounter.phase = phase;
}
