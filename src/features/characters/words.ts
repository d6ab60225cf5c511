import { showStash } from "../../engine/controls.js";
import { change, joined, type Line, say, series, strong } from "../../engine/lines.js";
import { type Button, type Passage, said, type WordsFor } from "../../engine/passages.js";
import { editSheetButton } from "../../engine/words.js";
import { control } from "../../kit/control.js";
import type { characterEvents } from "../../model/character-events.js";
import type { Who } from "../../model/facts.js";
import { idSchema } from "../../model/shapes.js";
import { writeScores } from "../../rules/scores.js";
import { standingDefenceName } from "../combat/words.js";
import { gained } from "../items/words.js";

export const successorControl = control("successor", { character: idSchema });
export const leaveGearControl = control("leave-gear", { character: idSchema });

const playerOf = (who: Who): Line => (who.is === "character" ? [{ memberId: who.playerId }] : say`${who}`);

const scoresOn = (sheet: string): string => (sheet === "own" ? "home-made traits" : sheet);

export const characterWords: WordsFor<typeof characterEvents> = {
  "character-created": ({ who, scores, tookOverStarter, succeeds }) => {
    const given = writeScores(scores);
    return {
      line: say`${who} joins the campaign${succeeds && say` in the place of ${succeeds}`}, ${given ? `with ${given}` : "at starting scores"}.${tookOverStarter && " This takes over the starter sheet."}`,
      button: editSheetButton(who),
    };
  },
  "character-imported": ({ who, mismatch }) => [
    {
      line: say`${who} is imported, and is now the active character of ${playerOf(who)}.`,
      button: mismatch && editSheetButton(who),
    },
    ...said(
      mismatch &&
        say`The file's ${scoresOn(mismatch.file)} are kept, but this campaign plays with ${scoresOn(mismatch.campaign)}, which are still to be set.`,
    ),
  ],
  "character-switched": ({ who, returned }) =>
    said(say`${who}${returned && " returns from retirement, and"} is now the active character of ${playerOf(who)}.`),
  "character-renamed": ({ former, who }) => said(say`${former} is now called ${who}.`),
  "character-away": ({ who, away }) =>
    said(
      away
        ? say`${who} is away, and left out of “everyone”. /character away again marks the return.`
        : say`${who} is back.`,
    ),
  "character-lent": ({ who, to }) =>
    said(
      to ? say`${who} is lent to ${to}, who can act for them with the “as” option.` : say`${who} is no longer lent.`,
    ),
  "character-retired": ({ who, dead, wasActive, hasGear }) => {
    const offer = (label: string, { id }: typeof successorControl): Button | undefined =>
      who.is === "character" ? { label, id: id({ character: who.id }) } : undefined;
    const farewell: Passage = {
      topic: dead ? "down" : undefined,
      line: dead ? say`${who} is ${strong("Dead")}.` : say`${who} retires. /character switch brings them back.`,
      button: wasActive ? offer("Make a successor", successorControl) : undefined,
    };
    const gear = { line: say`Their gear can go to the stash.`, button: offer("Gear to the stash", leaveGearControl) };
    return hasGear ? [farewell, gear] : farewell;
  },
  "gear-left": ({ who, items }) => ({
    line: say`The gear of ${who} goes to the stash: ${gained(items)}.`,
    button: { label: "Open the stash", id: showStash.id({}) },
  }),
  "character-deleted": ({ who }) => said(say`${who} is deleted. If that was a mistake, use /undo.`),
  "sheet-edited": ({ who, changes, mastery, defence, weapon }, { rules }) => {
    const edits = joined([
      ...changes.map(change),
      mastery &&
        say`${mastery.trait} is ${!mastery.mastered && "not "}Mastered${mastery.mastered && rules.mastery === "off" && ", though mastery is off here"}`,
      defence && `the standing defence is ${standingDefenceName(defence)}`,
      weapon && (weapon.name ? say`the usual weapon is ${strong(weapon.name)}` : "there is no usual weapon"),
    ]);
    return said(say`${who}: ${edits.length > 0 ? edits : "the scores stay as they were"}.`);
  },
  "looks-changed": ({ who, portrait, about }) => {
    const part = (has: boolean | undefined, name: string): string | false =>
      has !== undefined && `${has ? "a new" : "no"} ${name}`;
    return {
      line: say`${who} has ${series([part(portrait, "portrait"), part(about, "description")])}.`,
      pictured: portrait,
    };
  },
};
