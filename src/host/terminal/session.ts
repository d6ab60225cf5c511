/** Reads lines from a terminal or a pipe, and finishes each before it reads the next. */
import { createInterface } from "node:readline/promises";
import { complete } from "./completion.js";
import type { PracticeTable } from "./practice.js";

const GREETING = "The practice table. Try /roll pool:5, /help or :help. Tab completes, and Ctrl+D leaves.\n\n";
const NOT_UTF8 = "⚠️ A line was skipped, as it is not UTF-8 text. Save the script as UTF-8.\n";

export async function readLines<Context>(table: PracticeTable<Context>): Promise<void> {
  const { stdin, stdout } = process;
  const { server } = table;
  const interactive = stdin.isTTY && stdout.isTTY;
  const lines = createInterface({
    input: stdin,
    output: interactive ? stdout : undefined,
    completer: (line: string) => complete(table, line),
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  let open = true;
  lines.on("close", () => {
    open = false;
  });
  const prompt = (): void => {
    lines.setPrompt(`${server.member.name} in #${server.nameOf(server.here)}> `);
    if (interactive && open) lines.prompt();
  };

  if (interactive) stdout.write(GREETING);
  prompt();
  for await (const line of lines) {
    // Bytes that are not UTF-8 arrive as the replacement character, and UTF-16 is full of zeros.
    if (line.includes("\uFFFD") || line.includes("\0")) stdout.write(NOT_UTF8);
    else await table.enter(line);
    server.save();
    prompt();
  }
  if (interactive) stdout.write("\n");
}
