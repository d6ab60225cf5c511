/** Fetching what someone attached to a command. */
import { BadInput } from "../../kit/interaction.js";

const FILE_HOSTS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT_MS = 30_000;

/** Discord's own file hosts, and the stand-in that `apiUrl` names. */
export function isOnFileHost(url: string, apiUrl: string | undefined): boolean {
  const origins = apiUrl ? [...FILE_HOSTS, new URL(apiUrl).origin] : FILE_HOSTS;
  return URL.canParse(url) && origins.some((origin) => new URL(url).href.startsWith(`${origin}/`));
}

/** Only from a file host, with no redirect, and never more than was declared. */
export async function download(url: string, size: number, apiUrl: string | undefined): Promise<Uint8Array> {
  if (!isOnFileHost(url, apiUrl)) throw new BadInput("I take files only when they are attached in Discord.");
  try {
    const { ok, status, body } = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!ok || !body) throw new Error(`The file host answered ${status}`);
    // Shared memory reaches the worker with no copy, which for the largest file would hold the event loop.
    const bytes = new Uint8Array(new SharedArrayBuffer(size));
    let received = 0;
    for await (const chunk of body) {
      received += chunk.length;
      if (received > size) throw new BadInput("That file is larger than Discord said it was. Attach it again.");
      bytes.set(chunk, received - chunk.length);
    }
    return bytes.subarray(0, received);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput("I could not download that file from Discord. Attach it again.");
  }
}
