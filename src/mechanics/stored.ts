/** What each mechanic adds to the stored formats. It is apart from `index.ts`, so that a schema loads no play. */

import { switchFor } from "../rules/shapes.js";
import * as bonds from "./bonds/stored.js";
import * as effects from "./effects/stored.js";
import * as injuries from "./injuries/stored.js";
import * as levels from "./levels/stored.js";
import * as load from "./load/stored.js";
import * as nemeses from "./nemeses/stored.js";
import * as overexertion from "./overexertion/stored.js";
import * as randomTables from "./random-tables/stored.js";
import * as rolls from "./rolls/stored.js";
import * as saved from "./saved/stored.js";
import * as speech from "./speech/stored.js";
import * as tracks from "./tracks/stored.js";

export const mechanicSettings = {
  fear: switchFor("Fear rolls and their penalties"),
  ...injuries.settings,
  ...load.settings,
  ...bonds.settings,
  ...nemeses.settings,
  ...overexertion.settings,
  ...levels.settings,
};

/** A character's fields. */
export const mechanicFields = {
  ...load.fields,
  ...bonds.fields,
  ...nemeses.fields,

  ...injuries.fields,
  ...effects.fields,
  ...overexertion.fields,
  ...levels.fields,
  ...saved.fields,
  ...tracks.fields,
};

export const mechanicCampaignFields = { ...tracks.campaignFields };

export const mechanicPrompts = [
  ...rolls.prompts,

  ...injuries.prompts,
  ...overexertion.prompts,
  ...tracks.prompts,
] as const;

export const mechanicEvents = [
  ...rolls.events,

  ...injuries.events,
  ...load.events,
  ...overexertion.events,
  ...effects.events,
  ...bonds.events,
  ...nemeses.events,
  ...levels.events,
  ...saved.events,
  ...speech.events,
  ...tracks.events,
  ...randomTables.events,
] as const;
