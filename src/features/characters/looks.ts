/** What a character or an NPC looks like: a portrait, and a few lines. They change no roll, so locked sheets allow them. */
import type { Context } from "../../engine/context.js";
import { type Character, whoIs } from "../../model/character.js";
import { sameName } from "../../model/names.js";
import { refuse } from "../../rules/refusal.js";

export const looksParts = ["portrait", "about"] as const;

export interface Looks {
  /** Already shrunk. */
  portrait?: Uint8Array;
  about?: string;
  clear?: (typeof looksParts)[number] | undefined;
}

export const changesLooks = ({ portrait, about, clear }: Looks): boolean => (portrait ?? about ?? clear) !== undefined;

/** An NPC's copies follow their entry. */
export function setLooks(ctx: Context, character: Character, looks: Looks): void {
  if (!changesLooks(looks)) return;
  const { records } = ctx;
  const { portrait, about, clear } = looks;
  if (clear && looks[clear] !== undefined)
    refuse(`Give ${clear} or clear:${clear}, but not both.`, `Give a new ${clear} or take it away, but not both.`);
  const changes: Pick<Character, "portrait" | "about"> = clear ? { [clear]: undefined } : {};
  if (about !== undefined) changes.about = sameName(about, "none") ? undefined : about;
  if (portrait) {
    records.pictures.sweep();
    changes.portrait = records.pictures.add(portrait);
  }
  for (const one of [character, ...(character.npc ? records.copiesOf(character.id) : [])]) Object.assign(one, changes);
  const has = (part: keyof typeof changes): boolean | undefined =>
    part in changes ? changes[part] !== undefined : undefined;
  ctx.emit(
    { type: "looks-changed", who: whoIs(character), portrait: has("portrait"), about: has("about") },
    ctx.audienceForNumbers(character),
  );
}
