import { drawAfflictions } from "./afflictions.js";
import { drawGauges } from "./gauges.js";
import { drawInjuries } from "./injuries.js";
import { Panel } from "./panel.js";
import type { CharacterCard } from "./picture.js";
import { drawScores } from "./scores.js";
import { LEFT } from "./theme.js";

export function drawCard(card: CharacterCard): Uint8Array {
  const panel = new Panel();
  panel.heading(card.name, "Character", `Level ${card.level}`);
  drawScores(panel, card.scores);
  drawGauges(panel, card);
  const { injuries = [], afflictions } = card;
  if (injuries.length + afflictions.length > 0) panel.rule();
  if (injuries.length > 0) drawInjuries(panel, injuries, afflictions);
  else drawAfflictions(panel, afflictions, LEFT);
  return panel.png();
}
