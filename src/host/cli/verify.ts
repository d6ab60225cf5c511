import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LARGEST_PROOF_MIB, verifyProof } from "../../features/fairness/proof.js";
import { counted, listed } from "../../rules/words.js";
import { Failure } from "./failure.js";

/** Prints the verdict, and gives whether the proof holds. */
export async function verify(path: string): Promise<boolean> {
  const end = LARGEST_PROOF_MIB * 2 ** 20;
  const bytes = await buffer(createReadStream(path, { end })).catch(() =>
    Promise.reject(new Failure(`There is no file to read at ${path}.`)),
  );
  if (bytes.length > end) throw new Failure(`That file is too large. A proof is at most ${LARGEST_PROOF_MIB} MiB.`);
  const { hash, firstRoll, lastRoll, verified, unverifiable, faults } = verifyProof(bytes);
  const lines = [
    ...faults,
    unverifiable.length > 0 &&
      `Scripted at the practice table, and so unverifiable: roll ${listed(unverifiable.map(String), "and", 50)}.`,
    faults.length > 0
      ? `The check FAILED, with ${counted(faults.length, "fault")}.`
      : `${counted(verified, "roll")} verified: every face of them follows from the seed.`,
    `The file covers ${lastRoll < firstRoll ? "no rolls" : `rolls ${firstRoll} to ${lastRoll}`}, under the hash ${hash}.`,
    "Compare both with what was posted in the channel.",
  ];
  process.stdout.write(`${lines.filter(Boolean).join("\n")}\n`);
  return faults.length === 0;
}
