/** The whole game, as the engine is given it. */

import type { Feature, Game } from "../engine/context.js";
import { engineWords } from "../engine/words.js";
import { abilities } from "./abilities/index.js";
import { adventureWords } from "./adventures/words.js";
import { bestiaryWords } from "./bestiary/words.js";
import { bonds } from "./bonds/index.js";
import { campaignWords } from "./campaigns/words.js";
import { characterWords } from "./characters/words.js";
import { combat, conditions } from "./combat/index.js";
import { dying } from "./dying/index.js";
import { fairnessWords } from "./fairness/words.js";
import { fear } from "./fear/index.js";
import { injuries } from "./injuries/index.js";
import { items } from "./items/index.js";
import { levels } from "./levels/index.js";
import { load } from "./load/index.js";
import { nemeses } from "./nemeses/index.js";
import { noteWords } from "./notes/words.js";
import { overexertion, pushes } from "./overexertion/index.js";
import { paths } from "./paths/index.js";
import { randomTables } from "./random-tables/index.js";
import { rolls } from "./rolls/index.js";
import { savedRolls } from "./saved-rolls/index.js";
import { sessionWords } from "./sessions/words.js";
import { speech } from "./speech/index.js";
import { tracks } from "./tracks/index.js";
import { tribulations } from "./tribulations/index.js";
import { workshopWords } from "./workshop/words.js";

/** Those with rules, in the order that a sum, a sheet and the rules show them. */
const features: Feature[] = [
  rolls,
  fear,
  tracks,
  injuries,
  load,
  conditions,
  pushes,
  overexertion,
  tribulations,
  bonds,
  nemeses,
  paths,
  levels,
  abilities,
  items,
  savedRolls,
  randomTables,
  speech,
  combat,
  dying,
];

/** Those with no rules have only words. */
const bookkeeping = [
  campaignWords,
  characterWords,
  bestiaryWords,
  workshopWords,
  noteWords,
  sessionWords,
  adventureWords,
  fairnessWords,
];

export const game: Game = {
  features,
  words: Object.assign({}, engineWords, ...bookkeeping, ...features.map(({ words }) => words)),
  promptNames: new Map(
    features.flatMap(({ questions = {} }) => Object.entries(questions).map(([kind, { name }]) => [kind, name])),
  ),
};
