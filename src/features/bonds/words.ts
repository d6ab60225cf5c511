import type { ReadContext } from "../../engine/context.js";
import { type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { bondEvents } from "../../model/bonds.js";
import type { Character } from "../../model/character.js";
import { bondOf } from "./play.js";

const aids = {
  rounds: "may declare one extra action this round",
  initiative: "may take one action now, out of turn: an attack, /heal or /roll",
};

export const words: WordsFor<typeof bondEvents> = {
  "bond-set": ({ who, bond }) =>
    said(say`${who} has a Bond with ${bond}, and may aid them once an encounter with /bond aid.`),
  "bond-cleared": ({ who }) => ({ line: say`${who} no longer has a Bond.` }),
  "bond-aided": ({ who, bond, combat, note }) => ({
    topic: "heal",
    line: say`${who} rushes to aid their Bond, ${bond}, and ${aids[combat]}.`,
    note,
  }),
};

export function sheetLines(character: Character, ctx: ReadContext): Line[] {
  const bond = bondOf(ctx, character);
  return lines(bond && say`${strong("Bond")} ${bond.name}`);
}

export const help = (): Line[] =>
  lines(
    "You hold one Bond at a time. Once an encounter you may take one action to aid them, whatever the turn order: /bond aid.",
    ruling(
      "a bond runs one way, and nothing brings a spent aid back. In group rounds the aid is an extra action, even after the dice are seen.",
    ),
  );
