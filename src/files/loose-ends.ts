/** Someone may have cut a character out of a campaign's file. What the rest of it says of them is then left out too. */
import { ENVIRONMENT, type Encounter } from "../rules/encounter.js";
import { charactersIn, type Prompt } from "../store/prompt.js";

/** `cast` holds the ids of the file's characters. */
export function tidyEncounter(encounter: Encounter, cast: Set<string>): Encounter {
  const isHere = (id: string | undefined): boolean => id === undefined || id === ENVIRONMENT.id || cast.has(id);
  const places = encounter.places.filter(({ id }) => isHere(id));
  const lastActions = encounter.lastActions.filter(({ actorId }) => isHere(actorId));
  if (encounter.combat === "rounds") {
    const actions = encounter.actions.filter(({ actorId, targetId }) => isHere(actorId) && isHere(targetId));
    return { ...encounter, places, lastActions, actions };
  }
  const turn = encounter.turn.filter(isHere);
  // If the turn was theirs alone, the board offers Begin, which gives it to whoever is next.
  const begun = encounter.begun && (turn.length > 0 || encounter.turn.length === 0);
  return { ...encounter, places, lastActions, turn, begun };
}

export function tidyPrompts(prompts: Prompt[], cast: Set<string>): Prompt[] {
  return prompts
    .map((prompt) => ({ ...prompt, waitingOn: [...new Set(prompt.waitingOn)].filter((id) => cast.has(id)) }))
    .filter((prompt) => prompt.waitingOn.length > 0 && charactersIn(prompt).every((id) => cast.has(id)));
}
