import { drawCard } from "./card.js";
import { drawDie } from "./die.js";
import { drawLuck } from "./luck.js";
import { drawOdds } from "./odds.js";
import type { Picture } from "./picture.js";

export function render(picture: Picture): Uint8Array {
  switch (picture.kind) {
    case "card":
      return drawCard(picture);
    case "odds":
      return drawOdds(picture);
    case "luck":
      return drawLuck(picture);
    case "die":
      return drawDie(picture);
  }
}
