/** Fetching what someone attached to a command. */
import { BadInput } from "../kit/interaction.js";

const FILE_HOSTS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIMEOUT_MS = 30_000;

/** Only from Discord's own file hosts, or from the stand-in that `apiUrl` names, and never more than was declared. */
export async function download(url: string, size: number, apiUrl: string | undefined): Promise<Uint8Array> {
  const allowed = apiUrl ? [...FILE_HOSTS, new URL(apiUrl).origin] : FILE_HOSTS;
  if (!URL.canParse(url) || !allowed.includes(new URL(url).origin))
    throw new BadInput("I take files only when they are attached in Discord.");
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
  if (!response?.ok || !response.body)
    throw new BadInput("I could not download that file from Discord. Attach it again.");
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > size) throw new BadInput("That file is larger than Discord said it was. Attach it again.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
