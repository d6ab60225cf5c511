/** A character's one Nemesis is worth 2 dice on all rolls made against it. */
import type { Character } from "../../model/character.js";
import type { Part } from "../../model/facts.js";
import type { Enemy } from "../../rules/enemy.js";
import { foldOf } from "../../rules/names.js";

const BONUS = 2;

/** Cultists, witches, harpies and wolves. */
function pluralsOf(word: string): string[] {
  const hissing = /(s|x|z|ch|sh|o)$/.test(word) ? [`${word}es`] : [];
  return [`${word}s`, ...hissing, word.replace(/(?<![aeiou])y$/, "ies"), word.replace(/fe?$/, "ves")];
}

/** A mark matches a name or a type whole, and a plain plural matches its singular. */
export function isMarked({ nemesis }: Character, name: string): boolean {
  if (nemesis === undefined) return false;
  const [mark, other] = [foldOf(nemesis), foldOf(name)];
  return mark === other || pluralsOf(mark).includes(other) || pluralsOf(other).includes(mark);
}

export function nemesisParts(character: Character, enemy: Enemy): Part[] {
  return enemy.some((name) => isMarked(character, name)) ? [{ name: "Nemesis", dice: BONUS }] : [];
}
