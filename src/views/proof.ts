/** The messages that carry a proof. */
import type { RevealedSeed, Stream } from "../campaign/fairness.js";
import type { Post } from "../kit/reply.js";
import { button, buttons } from "./components.js";
import { privately, publicly } from "./messages.js";

/** The rolls that it covers are named in the channel, so that a file with its end cut off can be told. */
export function proofPosts(
  stream: Stream,
  { seed, hash, firstRoll, lastRoll }: RevealedSeed,
  data: Uint8Array,
  againId: string,
  nextId?: string,
): Post[] {
  const name = `${stream === "secret" ? "secret-" : ""}rolls-${firstRoll}-${Math.max(firstRoll, lastRoll)}.proof.json`;
  const text = [
    lastRoll < firstRoll
      ? "No dice fell under this seed."
      : `Rolls ${firstRoll} to ${lastRoll}. Check them with \`sixfold verify ${name}\`.`,
    `Seed \`${seed}\``,
    `Hash \`${hash}\`, which should be the one that was posted before play.`,
  ];
  return (stream === "secret" ? privately : publicly)(text, {
    files: [{ name, data }],
    rows: buttons(button("Get the file again", againId), !!nextId && button("Next part", nextId, "main")),
  });
}

export function proofFallback(againId: string): Post[] {
  return privately(["The seed is unsealed, but I could not make its file just now."], {
    rows: buttons(button("Get the file", againId)),
  });
}
