import { healingLines, standingDefenceName } from "../combat/words.js";
import { showStash } from "../engine/controls.js";
import { change, joined, type Line, say, series, strong } from "../engine/lines.js";
import type { Passage, WordsFor } from "../engine/passages.js";
import { editSheetButton } from "../engine/words.js";
import { standInLines } from "../mechanics/rolls/index.js";
import type { Item } from "../rules/character.js";
import { writeTraits } from "../rules/describe.js";
import type { Who } from "../rules/facts.js";
import { writeScores } from "../rules/scores.js";
import { agreeing, counted, listed } from "../rules/words.js";
import type { Events } from "../store/event.js";
import type { BestiaryReading, campaignEvents, NpcLine } from "./stored.js";

const said = (...all: (Line | false | undefined)[]): Passage[] => all.flatMap((line) => (line ? { line } : []));

const some = (name: string, quantity: number): Line => strong(quantity === 1 ? name : `${name} × ${quantity}`);

const gained = (items: Events["items-taken"]["items"]): Line =>
  series(
    items.map(
      ({ name, quantity, inAll }) => say`${some(name, quantity)}${inAll !== undefined && ` (${inAll} in all)`}`,
    ),
  );

const playerOf = (who: Who): Line => (who.is === "character" ? [{ memberId: who.playerId }] : say`${who}`);

const heldWords = (held: Events["campaign-created"]["held"]): string | undefined =>
  held && ` Until ${held.encounter} ends, commands beside its board still go to ${held.campaign}.`;

const settingWords = ({ setting, from, to }: Omit<Events["setting-changed"], "type" | "audience">): string =>
  from === to ? `${setting} stays ${to}` : `${setting}: ${from} → ${to}`;

const scoresOn = (sheet: string): string => (sheet === "own" ? "home-made traits" : sheet);

export function itemDetails({ weight, bonus, armor, trait, harm, ranged, treasured, usual }: Item): string {
  const details = [
    armor > 0 && `armor ${armor}`,
    trait,
    harm,
    ranged && "ranged",
    treasured && "treasured",
    usual && "usual weapon",
  ];
  return [`weight ${weight}`, `bonus ${bonus}`, ...details.filter(Boolean)].join(", ");
}

const quoted = (texts: string[]): string => listed(texts.map((text) => `“${text}”`));

function stowingNotes({
  items,
  reading,
}: Pick<Events["items-taken"], "items" | "reading">): (Line | false | undefined)[] {
  const changes = items.map(
    ({ name, changed }) =>
      changed &&
      say`Every ${strong(name)} now has ${itemDetails(changed.to)}. Before: ${itemDetails(changed.from)}. To keep two kinds, /undo and give each its own name.`,
  );
  return [...changes, ...(reading ? listReading(reading) : [])];
}

function listReading({ skipped, inNames, unweighed }: NonNullable<Events["items-taken"]["reading"]>): (Line | false)[] {
  return [
    inNames.length > 0 && say`Read as part of a name: ${quoted(inNames)}.`,
    skipped.length > 0 && say`Skipped as ${agreeing(skipped.length, "a heading", "headings")}: ${quoted(skipped)}.`,
    unweighed.length > 0 &&
      say`No weight was given for ${listed(unweighed)}, so each one is standard. /item edit changes that.`,
  ];
}

function bestiaryReading({ columns, cells, skipped, marked }: BestiaryReading): (Line | false)[] {
  const rows = (all: number[]): string => `${agreeing(all.length, "row")} ${listed(all.map(String))}`;
  const readAs = (all: { typed: string; as?: string | number | undefined }[]): string =>
    listed(all.map(({ typed, as = "empty" }) => `“${typed}” as ${as}`));
  return [
    columns.length > 0 && say`Columns were read so: ${readAs(columns)}.`,
    cells.length > 0 && say`Cells were read like these: ${readAs(cells)}.`,
    skipped.length > 0 && say`Skipped as comments, headings or totals: ${rows(skipped)}.`,
    marked.length > 0 && say`Not taken for comments, as they have numbers: ${rows(marked)}.`,
  ];
}

export function npcSummary(line: NpcLine): string {
  const { pool, health, armor, actions = 1, scores, mastered, tags, harm, track, hidden, damage } = line;
  const details = [
    `pool ${pool}`,
    `health ${health}`,
    damage && `${damage} damage taken`,
    armor && `armor ${armor}`,
    counted(actions, "action"),
    scores,
    mastered && `Mastered: ${mastered}`,
    harm,
    track,
    tags && `tags: ${tags}`,
    hidden && "hidden",
  ];
  return details.filter(Boolean).join(" · ");
}

export const campaignWords: WordsFor<typeof campaignEvents> = {
  "campaign-created": ({ name, held }) =>
    said(
      say`${strong(name)} is a new campaign, played in this channel. Appoint its GMs with /campaign gm add.${heldWords(held)}`,
    ),
  "campaign-imported": ({ name, characters, npcs, encounters, held }) =>
    said(
      say`${strong(name)} is imported as a new campaign, played in this channel, with ${counted(characters, "character")} and ${counted(npcs, "NPC")}.${encounters > 0 && " /encounter show brings back the board of a running encounter."}${heldWords(held)}`,
    ),
  "campaign-renamed": ({ name }) => said(say`This campaign is now called ${strong(name)}.`),
  "campaign-deleted": ({ name }) => said(say`${strong(name)} is deleted.`),
  "gm-changed": ({ campaign, gm, appointed }) =>
    said(say`${gm} is ${appointed ? "now" : "no longer"} a GM of ${strong(campaign)}.`),
  "channel-changed": ({ campaign, channelId, bound }) =>
    said(say`${{ channelId }} ${bound ? "now belongs" : "is no longer bound"} to ${strong(campaign)}.`),
  "preset-applied": ({ name, changes }) =>
    said(
      say`This campaign plays by the ${strong(name)} preset. ${changes.map(settingWords).join(" · ") || "Nothing differs."}`,
      changes.length > 0 && say`/help topic:rules explains the rules as they now are.`,
    ),
  "setting-changed": (event) =>
    said(
      say`House rule changed, ${strong(settingWords(event))}.`,
      event.setting === "reminders" &&
        event.to !== 0 &&
        say`Whoever keeps the table waiting for ${counted(Number(event.to), "hour")} gets one ping.`,
    ),
  "sheet-defined": ({ traits, start, max, standIns, dropped }) =>
    said(
      say`${strong("This campaign has its own sheet:")} ${writeTraits(traits)}.`,
      say`Scores start at ${start} and run to ${max}.${traits.some(({ expertises }) => expertises.length > 0) && " One in brackets starts at 0, and adds its trait's."}`,
      ...standInLines(standIns),
      dropped.length > 0 && say`Off the sheet, with the scores kept: ${listed(dropped)}.`,
      say`To choose another stand-in, run this again with its option, such as endurance. /character edit sets scores.`,
    ),
  "tables-changed": ({ tables }) =>
    said(
      say`${strong("The tables have changed.")} Characters keep what they already suffer from. /undo takes this back.`,
      ...tables.map(({ table, ...verbs }) => {
        const parts = Object.entries(verbs).flatMap(([verb, names]) =>
          names.length > 0 ? `${verb} ${listed(names, "and", 25)}` : [],
        );
        return say`In ${table}: ${parts.join("; ") || "a new order"}.`;
      }),
    ),

  "character-created": ({ who, scores, tookOverStarter }) => {
    const given = writeScores(scores);
    return {
      line: say`${who} joins the campaign, ${given ? `with ${given}` : "at starting scores"}.${tookOverStarter && " This takes over the starter sheet."}`,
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
  "character-retired": ({ who }) =>
    said(
      say`${who} retires. /character switch brings them back, and /item give with the “as” option hands their gear on.`,
    ),
  "character-deleted": ({ who }) => said(say`${who} is deleted. If that was a mistake, use /undo.`),
  "sheet-edited": ({ who, changes, mastery, pathDie, defence, weapon }, { rules }) => {
    const edits = joined([
      ...changes.map(change),
      mastery &&
        say`${mastery.trait} is ${!mastery.mastered && "not "}Mastered${mastery.mastered && rules.mastery === "off" && ", though mastery is off here"}`,
      pathDie && `the path die is a ${pathDie}`,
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

  "items-taken": (event) => said(say`${event.who} takes ${gained(event.items)}.`, ...stowingNotes(event)),
  "item-edited": ({ who, item }) =>
    said(say`${who} now carries ${some(item.name, item.quantity)} (${itemDetails(item)}).`),
  "item-dropped": ({ who, name, quantity }) => said(say`${who} drops ${some(name, quantity)}.`),
  "item-given": ({ who, to, name, quantity }) => said(say`${who} gives ${some(name, quantity)} to ${to}.`),
  "stash-filled": (event) => [
    { line: say`The stash gains ${gained(event.items)}.`, button: { label: "Open the stash", id: showStash.id({}) } },
    ...said(...stowingNotes(event)),
  ],
  "stash-edited": ({ item }) =>
    said(say`The stash now holds ${some(item.name, item.quantity)} (${itemDetails(item)}).`),
  "stash-dropped": ({ name, quantity }) => said(say`The stash loses ${some(name, quantity)}.`),
  "item-stashed": ({ who, name, quantity }) => said(say`${who} puts ${some(name, quantity)} in the stash.`),
  "item-unstashed": ({ who, name, quantity }) => said(say`${who} takes ${some(name, quantity)} from the stash.`),

  "npc-created": ({ who, line }) => said(say`${who} joins the bestiary: ${npcSummary(line)}.`),
  "npc-edited": ({ who, line }) => said(say`${who} is now: ${npcSummary(line)}.`),
  "npc-deleted": ({ who, copies }) =>
    said(say`${who} leaves the bestiary.${copies > 0 && " Its copies fight on until /encounter remove."}`),
  "npcs-imported": ({ added, updated, ignored, reading }) =>
    said(
      say`The bestiary gains ${counted(added, "NPC")}${updated > 0 && `, with ${updated} more updated`}.`,
      ignored.length > 0 &&
        say`These columns hold nothing that an NPC can take, and were left out: ${listed(ignored)}. /npc export shows the columns.`,
      ...(reading ? bestiaryReading(reading) : []),
    ),

  "days-passed": ({ day }) => {
    const days = day.to - day.from;
    return { topic: "time", line: say`${counted(days, "day")} ${agreeing(days, "passes", "pass")}: ${change(day)}.` };
  },
  rested: ({ who, healings }) => ({
    topic: "heal",
    line: say`${who} rests${healings.length > 0 && say`: ${joined(healings.flatMap(healingLines))}`}.`,
  }),

  sealed: ({ hash, firstRoll, secretHash }) => [
    {
      topic: "roll",
      line: say`${strong("The dice are sealed.")} Keep this hash, which fixes the seed of every roll from number ${firstRoll} on:`,
    },
    ...said(
      [hash],
      say`Secret and NPC rolls have their own seed, with the hash ${secretHash}`,
      say`After play, /dice unseal reveals the seed, so that anyone can check every face.`,
    ),
  ],
  unsealed: ({ stream, hash }) => ({
    topic: "roll",
    line: say`${strong(`The ${stream === "secret" ? "secret and NPC " : ""}dice are unsealed.`)} A new seed is in use, with the hash ${hash}`,
  }),
  "member-forgotten": () => said(say`A member is forgotten, with their characters.`),
};
