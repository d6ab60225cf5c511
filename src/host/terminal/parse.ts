/** A slash command, typed as it is in Discord. */
import { type Command, usageOf } from "../../kit/command.js";
import { BadInput, type Values } from "../../kit/interaction.js";
import type { Spec } from "../../kit/options.js";
import { splitOptions, typedValue } from "../../kit/typed.js";
import { uploadOf } from "./files.js";
import type { PracticeServer } from "./server.js";

export interface Found<Context> {
  name: string;
  command: Command<Context>;
  rest: string;
}

export function findCommand<Context>(
  line: string,
  commands: Map<string, Command<Context>>,
): Found<Context> | undefined {
  for (const words of [1, 2, 3]) {
    const [whole = "", typed = ""] = new RegExp(`^/\\s*(\\S+(?:\\s+\\S+){${words - 1}})`).exec(line) ?? [];
    const name = typed.toLowerCase().replace(/\s+/g, " ");
    const command = commands.get(name);
    if (command) return { name, command, rest: line.slice(whole.length) };
  }
  return undefined;
}

export function unknownCommand(line: string, names: string[]): BadInput {
  const [first] = line.slice(1).trim().toLowerCase().split(/\s+/);
  const near = names.filter((name) => name.startsWith(`${first} `)).map((name) => `/${name}`);
  return new BadInput(
    near.length > 0 ? `Choose one of: ${near.join(", ")}.` : `There is no command /${first}. /help lists them.`,
  );
}

export function valuesOf<Context>(found: Found<Context>, server: PracticeServer, folder: string): Values {
  const specs = new Map(found.command.options);
  const read = (spec: Spec<Context> | undefined, text: string): unknown => {
    const stray = spec?.kind === "integer" || spec?.kind === "boolean" ? /\s([a-z-]+):/i.exec(text)?.[1] : undefined;
    if (stray) throw new BadInput(`There is no option “${stray}” here, or it is given twice.`);
    switch (spec?.kind) {
      case "integer":
      case "boolean":
        return typedValue(spec, text);
      case "member":
      case "role":
        return server.idOf(spec.kind, text.replace(/^@/, ""));
      case "channel":
        return [server.idOf("channel", text.replace(/^#/, ""))];
      case "file":
        return uploadOf(folder, text.replace(/^(["'])(.*)\1$/, "$2"));
      default:
        return spec?.suggest ? withMentions(text, server) : text;
    }
  };
  try {
    const typed = [...splitOptions(found.rest, [...specs.keys()])].filter(([, text]) => text !== "");
    return Object.fromEntries(typed.map(([option, text]) => [option, read(specs.get(option), text)]));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`${error.message} It goes: ${usageOf(found.name, found.command)}`);
  }
}

function withMentions(text: string, server: PracticeServer): string {
  return text.replace(/(?<=^|,\s*)@([^,]+)/g, (typed, name: string) => {
    const id = server.knownMemberId(name.trim());
    return id ? `<@${id}>` : typed;
  });
}
