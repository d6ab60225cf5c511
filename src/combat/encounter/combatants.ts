/** Who in an encounter can act, and who is waited for. */
import { combatantsOf } from "../../engine/encounters.js";
import type { Scene } from "../../engine/mechanic.js";
import type { Character } from "../../rules/character.js";
import { hasPlayer, isFoe } from "../../rules/character.js";
import type { Encounter } from "../../rules/encounter.js";
import { isDown } from "../../rules/health.js";

/** Enough to read a fight, with nobody acting. The board is drawn from this. */
export interface EncounterScene<Kind extends Encounter = Encounter> extends Scene {
  encounter: Kind;
}

export const presentIn = ({ records, encounter }: EncounterScene): Character[] => combatantsOf(records, encounter);

export const ableIn = (scene: EncounterScene): Character[] =>
  presentIn(scene).filter((character) => !isDown(character, scene.rules));

export const ableHeroesIn = (scene: EncounterScene): Character[] => ableIn(scene).filter((one) => !isFoe(one));

export const ablePlayersIn = (scene: EncounterScene): Character[] => ableIn(scene).filter(hasPlayer);

/** Nobody waits for a GM's starter, or for someone who is away, unless they are lent. */
export const isAttended = ({ away, outsideParty, lentTo }: Character): boolean =>
  !(away || outsideParty) || lentTo !== undefined;
