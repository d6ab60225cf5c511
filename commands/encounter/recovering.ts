/** Recover, from the board or from a sheet. */

import { requireControlled } from "../../src/engine/actors.js";
import type { Context } from "../../src/engine/context.js";
import { refuseAsSettled } from "../../src/engine/prompts.js";
import { recoverControl, recoverPickControl } from "../../src/features/combat/controls.js";
import { type Recovery, recover, recoveriesOf } from "../../src/features/combat/recovering.js";
import { keyOfRecovery, recoveryPanel } from "../../src/features/combat/screens/recover.js";
import { refuse } from "../../src/rules/refusal.js";
import { on, type Reply } from "../shared/kit.js";
import { closed, privateMessages } from "../shared/replies.js";

/** With one way to do it there is nothing to ask. */
export function offerRecovery(ctx: Context, all: Recovery[]): Reply {
  const [only = refuse("There is nothing that you can shake off now."), another] = all;
  if (another) return privateMessages(recoveryPanel(ctx, all));
  recover(ctx, only);
  return {};
}

export const recoveryControls = [
  on(recoverControl, (ctx, { character }) =>
    offerRecovery(ctx, recoveriesOf(ctx, [requireControlled(ctx, character)])),
  ),
  on(recoverPickControl, (ctx, _, { picked: [pick = ""] }) => {
    const all = recoveriesOf(ctx, [requireControlled(ctx, pick.split(".")[0] ?? "")]);
    recover(ctx, all.find((one) => keyOfRecovery(one) === pick) ?? refuseAsSettled());
    return closed();
  }),
];
