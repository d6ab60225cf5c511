/** A rule line as it would be typed. Reading it gives the same line. */

import type { Phrase } from "../../model/effects.js";
import { keyOf } from "../../model/names.js";
import { counted } from "../words.js";

const words = (...all: (string | number | false | undefined)[]): string => all.filter(Boolean).join(" ");
const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
const traitList = (traits: string[] | undefined): string => traits?.join(", ") ?? "all";

export function writePhrase(phrase: Phrase): string {
  return words("self" in phrase && phrase.self && "self", bodyOf(phrase));
}

function bodyOf(phrase: Phrase): string {
  switch (phrase.do) {
    case "attack":
      return words(phrase.armed && "weapon", phrase.ranged && "ranged", "attack", phrase.trait);
    case "roll":
    case "call":
      return words(phrase.do, phrase.trait, phrase.need && `need ${phrase.need}`);
    case "on-fail":
      return "on fail";
    case "no-damage":
      return "no damage";
    case "cost":
      return `cost ${phrase.amount} ${phrase.name}`;
    case "roll-dice":
      return `roll ${phrase.dice}`;
    case "dice":
      return words(
        phrase.always && "always",
        signed(phrase.dice),
        traitList(phrase.traits),
        phrase.hazard && "against hazards",
        phrase.onceARound && "once a round",
      );
    case "halve":
      return `halve ${traitList(phrase.traits)}`;
    case "bar":
      return `no ${phrase.choice === "act" ? "actions" : phrase.choice === "source" ? "attack on source" : phrase.choice}`;
    case "steady":
      return `steady on ${phrase.choice}`;
    case "no-action":
      return "takes no action";
    case "halve-health":
      return "halve health";
    case "lose-action":
      return "lose an action";
    case "share-turn":
      return "share a turn";
    case "block":
      return phrase.trait ? `block with ${phrase.trait}` : "dodge without rolling";
    case "initiative":
      return `initiative with ${phrase.trait}`;
    case "may-impose":
      return `may impose ${phrase.name}`;
    case "source-dice":
      return `source ${signed(phrase.dice)}`;
    case "wither":
      return `wither ${phrase.amount}`;
    case "per-success":
      return words("always damage", phrase.amount, "per success", phrase.traits && `with ${traitList(phrase.traits)}`);
    case "change-damage":
      return `damage ${phrase.when} ${signed(phrase.by)}`;
    case "impose":
      return `brings ${phrase.name}`;
    case "immune":
    case "end":
      return `${phrase.do} ${phrase.name}`;
    case "each-round":
    case "each-turn":
    case "each-action":
    case "below-half":
    case "on-hit":
      return `${phrase.do.replace("-", " ")} ${writePhrase(phrase.effect)}`;
    case "harm":
      return words("damage", phrase.amount, phrase.track, phrase.kind, phrase.perSuccess && "per success");
    case "heal":
      return words("heal", phrase.amount, phrase.track, phrase.perSuccess && "per success");
    case "move":
      return `${phrase.name} ${signed(phrase.by)}`;
    case "give": {
      const { name, does, rounds, days, encounter } = phrase;
      const lasts = rounds ? counted(rounds, "round") : days ? counted(days, "day") : encounter && "the encounter";
      return words("give", name, does?.map(writePhrase).join(", "), lasts && `for ${lasts}`);
    }
    case "roll-table":
      return `table ${phrase.name}`;
    case "test":
      return `${keyOf(phrase.name)} ${phrase.threat}`;
  }
}

export const writeLine = (line: Phrase[] = []): string =>
  line
    .map((phrase, at) => (at === 0 ? "" : line[at - 1]?.do === "on-fail" ? " " : "; ") + writePhrase(phrase))
    .join("");
