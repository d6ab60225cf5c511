/** The messages that carry a proof. */

import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { Post } from "../../kit/reply.js";
import { type Stream, streams } from "../../model/entry.js";
import { button, buttons } from "../../ui/components.js";
import { privately, publicly } from "../../ui/messages.js";
import type { RevealedSeed } from "./play.js";
import { writeProof } from "./proof.js";

const stream = z.enum(streams);

export const unsealControl = control("unseal", { stream, serial: numberArgument });

export const downloadProofControl = control("proof", {
  stream,
  first: numberArgument,
  last: numberArgument,
  entry: numberArgument.optional(),
  roll: numberArgument.optional(),
});

/** The rolls that it covers are named in the channel, so that a file with its end cut off can be told. */
export function proofPosts(stream: Stream, revealed: RevealedSeed, againId: string, nextId?: string | false): Post[] {
  const { seed, hash, firstRoll, lastRoll } = revealed;
  const name = `${stream === "secret" ? "secret-" : ""}rolls-${firstRoll}-${Math.max(firstRoll, lastRoll)}.proof.json`;
  const text = [
    lastRoll < firstRoll
      ? "No dice fell under this seed."
      : `Rolls ${firstRoll} to ${lastRoll}. Check them with \`sixfold verify ${name}\`.`,
    `Seed \`${seed}\``,
    `Hash \`${hash}\`, which should be the one that was posted before play.`,
  ];
  return (stream === "secret" ? privately : publicly)(text, {
    files: [{ name, data: writeProof(stream, revealed) }],
    rows: buttons(button("Get the file again", againId), !!nextId && button("Next part", nextId, "main")),
  });
}

export function proofFallback(againId: string): Post[] {
  const rows = buttons(button("Get the file", againId));
  return privately(["The seed is unsealed, but I could not make its file just now."], { rows });
}
