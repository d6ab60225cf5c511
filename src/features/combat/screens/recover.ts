/** The menu of what could be shaken off. */

import type { Context } from "../../../engine/context.js";
import { fingerprint, MENU_ENTRIES } from "../../../engine/controls.js";
import { poolFor } from "../../../engine/rolling.js";
import type { Message } from "../../../kit/message.js";
import { counted, dice } from "../../../rules/words.js";
import { menu } from "../../../ui/components.js";
import { panel } from "../../../ui/messages.js";
import { recoverPickControl } from "../controls.js";
import { attemptFor, type Recovery } from "../recovering.js";

export const keyOfRecovery = ({ character, tribulation, helpers }: Recovery): string =>
  `${character.id}.${fingerprint(tribulation.name)}.${helpers.length}`;

export function recoveryPanel(ctx: Context, all: Recovery[]): Message {
  const several = all.some(({ character }) => character !== all[0]?.character);
  const entries = all.slice(0, MENU_ENTRIES).map((one) => {
    const { character, tribulation, helpers } = one;
    const attempt = attemptFor(ctx, one);
    const pool = attempt && poolFor(ctx, character, attempt);
    return {
      value: keyOfRecovery(one),
      label: `${several ? `${character.name}: ` : ""}${tribulation.name}${helpers.length > 0 ? `, with ${counted(helpers.length, "helper")}` : ""}`,
      detail: pool ? `${pool.trait}, ${dice(pool.dice)}` : "Rest for 1d6 rounds, with no attack and no move",
    };
  });
  return panel(["Recover from what?"], [menu("Recover from", recoverPickControl.id({}), entries)]);
}
