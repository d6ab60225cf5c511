/** Starting a fight, and playing it on with enough sense that rounds pass and people fall. */
import { settingNames, valuesOf } from "../../src/model/settings.js";
import type { Channel } from "../standin/index.js";
import type { Values } from "../standin/slash.js";
import type { Fight } from "./referee.js";
import type { Sitting } from "./sitting.js";
import { click, command } from "./strays.js";
import { FOES, PLAYERS, TRAITS } from "./typist.js";

export const placeOf = ({ guild }: Sitting, fight: Fight | undefined): Channel =>
  fight?.channel && !fight.channel.deleted ? fight.channel : guild.general;

export async function startFight(sitting: Sitting): Promise<void> {
  const { dice, gm, guild, secrets, referee } = sitting;
  // The GM may have been replaced, but can always appoint themselves as the server's manager.
  await command(sitting, gm, guild.general, "campaign gm add", { member: gm });
  const combat = dice.one(["rounds", "initiative"]);
  const aside = dice.chance(0.3);
  const name = aside ? secrets.mark("private encounter", gm) : "Fray";
  const start = { name, combat, private: aside, thread: dice.chance(0.9) };
  await command(sitting, gm, guild.general, "encounter start", start);
  await muster(sitting, placeOf(sitting, referee.fightAt(guild.general)));
}

async function muster(sitting: Sitting, channel: Channel): Promise<void> {
  for (const name of PLAYERS)
    await command(sitting, sitting.playerOf(name), channel.parent ?? channel, "character create", { name });
  const lines: [string, Values][] = [
    ["gm rest", { days: 30, heal: 50, fear: 9 }],
    ["npc create", { name: "Ogre", pool: 6, health: 20, tags: "undead" }],
    ["npc create", { name: "Imp" }],
    ["encounter join", { as: channel.isPrivate ? "Ada, Bo" : "everyone" }],
    ["encounter add", { npc: "Ogre" }],
    ["encounter add", { npc: "Imp", count: 2, hidden: sitting.dice.chance(0.3) }],
  ];
  for (const line of lines) await command(sitting, sitting.gm, channel, ...line);
}

export async function fightOn(sitting: Sitting, fight: Fight): Promise<void> {
  const { dice, gm } = sitting;
  const { encounter, board } = fight;
  const here = placeOf(sitting, fight);
  const [hero, foe] = [dice.one(PLAYERS), dice.one(FOES)];
  const [as, target] = dice.chance(0.5) ? [hero, foe] : [foe, hero];
  const who = dice.chance(0.5) ? sitting.playerOf(as) : gm;
  const blow = { as, target, ...(dice.chance(0.5) ? { pool: dice.between(1, 12) } : { trait: dice.one(TRAITS) }) };
  if (dice.chance(0.02)) await command(sitting, gm, here, "campaign gm add", { member: gm });
  else if (dice.chance(encounter.round > 6 ? 0.1 : 0.005))
    await command(sitting, gm, here, "encounter end", { name: encounter.name });
  else if (!board && dice.chance(0.3)) await command(sitting, gm, here, "encounter show", { name: encounter.name });
  else if (encounter.places.length < 3 && dice.chance(0.3)) await muster(sitting, here);
  else if (dice.chance(0.4) && board) await click(sitting, sitting.anyone(), board.snapshot());
  else if (encounter.combat === "initiative") {
    if (dice.chance(0.5)) await command(sitting, who, here, "attack", blow);
    else await command(sitting, gm, here, "encounter next");
  } else if (dice.chance(0.75)) {
    const action = dice.one(["attack", "attack", "thwart", "task"]);
    const aim = action === "task" ? { target: undefined, goal: "Gate" } : {};
    await command(sitting, who, here, "encounter declare", { action, ...blow, ...aim });
  } else {
    await command(sitting, gm, here, "encounter roll");
    await command(sitting, gm, here, "encounter resolve");
  }
}

/** Changes the rules or the fighters in the middle of it, by commands that chance alone would seldom get right. */
export async function complicate(sitting: Sitting, fight: Fight): Promise<void> {
  const { dice } = sitting;
  const [as, other, trait] = [dice.one(PLAYERS), dice.one(PLAYERS), dice.one(TRAITS)];
  const setting = dice.one(settingNames);
  const allowed = valuesOf(setting);
  const value = Array.isArray(allowed) ? dice.one(allowed) : dice.between(allowed.min, Math.min(allowed.max, 6));
  const twists: [string, Values][][] = [
    [["campaign set", { setting, value: String(value) }]],
    [["campaign set", { setting, value: String(value) }]],
    [["campaign set", { setting: "reminders", value: "2" }]],
    [["challenge", { as, opponent: dice.one([other, ...FOES]), trait }]],
    [["injury", { target: as, injury: "Deep Cut", successes: 3 }]],
    [["roll", { as, trait, need: 3, secret: dice.chance(0.5) }]],
    [["say", { as: dice.one([as, ...FOES]), text: `Now! [[${trait}]] [[2d6]]` }]],
    [["gm call", { trait, need: 2, secret: dice.chance(0.3) }]],
    [["fear", { target: dice.one([as, "everyone"]), intensity: "horrific" }]],
    [["damage", { target: dice.one([as, ...FOES]), amount: String(dice.between(1, 9)) }]],
    [["item add", { as, name: dice.one(["Axe", "Rope", "Mail"]), quantity: 3, armor: 1, trait }]],
    [["nemesis set", { as, name: "undead" }]],
    [["effect add", { target: as, name: "Tired", modifier: -1, rounds: 2 }]],
    [[dice.one(["session start", "session end", "gm nudge"]), {}]],
    [
      ["encounter amend", { as, modifier: 1 }],
      ["encounter withdraw", { as: other }],
    ],
    [
      ["bond set", { as, name: other }],
      ["bond aid", { as }],
    ],
    [
      ["workshop add", { name: "Corruption" }],
      ["track test", { name: "Corruption", dice: 8, target: dice.one([as, "everyone", ...FOES]) }],
    ],
    [
      ["track create", { name: "Bolts", start: 2, max: 4, resets: dice.one(["rest", "encounter", "session"]) }],
      ["track state", { name: "Bolts", from: 0, state: "Unarmed", modifier: -1 }],
      ["saved add", { as, name: "Shoot", trait, spends: "Bolts" }],
      ["attack", { as, target: dice.one(FOES), saved: "Shoot" }],
    ],
  ];
  for (const line of dice.one(twists)) await command(sitting, sitting.gm, placeOf(sitting, fight), ...line);
}

/** What a moderator might do to it. */
export function meddle({ dice, tally }: Sitting, { board, channel }: Fight): void {
  tally.count("boards and threads lost");
  if (!channel?.isThread || dice.chance(0.4)) board?.delete();
  else if (dice.chance(0.5)) channel.archive();
  else channel.delete();
}
