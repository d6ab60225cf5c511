/** The practice table: the same commands, handlers and storage as in Discord, a line at a time. */

import type { Logger } from "pino";
import { type Command, commandsOf } from "../../kit/command.js";
import { BadInput, type Input, type Values } from "../../kit/interaction.js";
import type { Message, Suggestion } from "../../kit/message.js";
import type { Port, Responder } from "../../kit/port.js";
import { type Host, Runner } from "../../kit/runner.js";
import { type Found, findAnswer, findButton, findEntries, hasControl } from "./controls.js";
import { filled } from "./filling.js";
import { findCommand, unknownCommand, valuesOf } from "./parse.js";
import { SECONDS } from "./render.js";
import { type Output, Screen } from "./screen.js";
import { type Controls, controlsOf, type Posted, type PracticeServer, sourceOf } from "./server.js";

const GUILD_ID = "practice";

export const directives = {
  as: "NAME       be that member from now on; GM has Manage Server",
  in: "CHANNEL    move to another channel or thread",
  dice: "6 5 1    the next dice show these faces",
  press: "LABEL   press the newest button with that label, or else such an entry of a menu",
  pick: "ENTRY    choose that entry in the newest menu that has it, or several with commas",
  fill: "FIELD:…  submit the open form",
  menu: "NAME ON  use a context menu, on a member or on a message's text",
  wait: "HOURS    let that many hours pass, and send the reminders that fall due",
  hello: "        show what I say when I am added to a server",
  echo: "TEXT     print the text",
  help: "         list these lines",
};

const LONGEST_WAIT = 100_000;

export interface PracticeHost<Context> extends Host<Context> {
  /** What the bot says when it is added to a server. */
  hello: Message;
  /** Makes all that a server is waiting on older, and sends the reminders that fall due. */
  passHours(guildId: string, hours: number, port: Port): Promise<void>;
}

export class PracticeTable<Context> {
  readonly commands: Map<string, Command<Context>>;
  readonly #screen: Screen;
  readonly #runner: Runner<Context>;

  /** `script` is shared with the host, which takes each die's face from it while it has any. */
  constructor(
    private readonly host: PracticeHost<Context>,
    readonly server: PracticeServer,
    private readonly script: number[],
    private readonly output: Output,
    log: Logger,
  ) {
    this.commands = commandsOf(host.commands);
    this.#screen = new Screen(server, output);
    this.#runner = new Runner(host, this.#screen.port, log);
  }

  /** Resolves once everything that the line brings about has been printed. */
  async enter(typed: string): Promise<void> {
    const line = typed.trim();
    try {
      if (line.startsWith("/")) await this.#command(line);
      else if (line.startsWith(":")) await this.#directive(line);
      else if (line !== "" && !line.startsWith("#"))
        throw new BadInput("Commands start with /, as in /roll pool:5. :help lists what else works here.");
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.#screen.print([`⚠️ ${error.message}`]);
    }
  }

  async suggest(name: string, focused: string, values: Values): Promise<Suggestion[]> {
    const given: Suggestion[] = [];
    const suggest = async (all: Suggestion[]): Promise<void> => void given.push(...all);
    await this.#send({ kind: "suggest", path: name.split(" "), focused, values }, undefined, { suggest });
    return given;
  }

  #command(line: string): Promise<void> {
    const found = findCommand(line, this.commands);
    if (!found) throw unknownCommand(line, [...this.commands.keys()]);
    const values = valuesOf(found, this.server, this.output.folder);
    return this.#send({ kind: "command", path: found.name.split(" "), values });
  }

  async #directive(line: string): Promise<void> {
    const [, word = "", text = ""] = /^:(\S*)\s*(.*)$/s.exec(line) ?? [];
    const needed = (what: string): string => {
      if (text === "") throw new BadInput(`:${word} needs ${what}.`);
      return text.replace(/\s+/g, " ");
    };
    switch (word.toLowerCase()) {
      case "as":
        this.server.member = this.server.memberCalled(needed("a name").replace(/^@/, ""));
        this.#screen.modal = undefined;
        return;
      case "in":
        return this.server.goTo(needed("a channel").replace(/^#/, ""));
      case "dice":
        return this.#scriptDice(text);
      case "press":
        return this.#choose("buttons", needed("a button's label"));
      case "pick":
        return this.#choose("entries", needed("a menu's entry"));
      case "fill":
        return this.#fill(text);
      case "menu":
        return this.#menu(needed("a context menu's name"));
      case "wait":
        return this.#wait(needed("a number of hours"));
      case "hello":
        return void (await this.#screen.port.send(this.server.here, this.host.hello));
      case "echo":
        return this.output.write(`${text}\n`);
      case "help":
        return this.#screen.print(Object.entries(directives).map(([name, help]) => `:${name} ${help}`));
      default:
        throw new BadInput(`There is no :${word}. :help lists what there is.`);
    }
  }

  #wait(text: string): Promise<void> {
    const hours = Number(text.replace(/ ?h(ours?)?$/i, ""));
    if (!(hours > 0 && hours <= LONGEST_WAIT))
      throw new BadInput(`“${text}” is not a number of hours, up to ${LONGEST_WAIT}. It goes: :wait 25`);
    this.#runner.pass(hours * SECONDS.hour * 1000);
    return this.host.passHours(GUILD_ID, hours, this.#screen.port);
  }

  #scriptDice(text: string): void {
    const faces = text.split(/[\s,;]+/).filter(Boolean);
    const wrong = faces.find((face) => !/^[1-9]\d{0,5}$/.test(face));
    if (wrong) throw new BadInput(`“${wrong}” is not the face of a die. It goes: :dice 6 5 1`);
    this.script.length = 0;
    for (const face of faces) this.script.push(Number(face));
  }

  async #choose(kind: keyof Controls, label: string): Promise<void> {
    // Many questions at once stand behind one Answer button, which a script need not know.
    const answer = findAnswer(this.server.inView(), kind, label);
    if (answer && hasControl(await this.#peek(answer), kind, label)) await this.#use(answer);
    const inView = this.server.inView();
    const button = kind === "buttons" ? await findButton(inView, label, (more) => this.#peek(more)) : undefined;
    // A way such as “/gm screen › Adventures” does not say which of its steps are in menus.
    const found = button ?? findEntries(inView, label);
    if (!found) throw new BadInput(`You can see no ${kind === "buttons" ? "button" : "menu entry"} called “${label}”.`);
    return this.#use(found);
  }

  /** The controls of a button's reply, which is not shown. */
  async #peek(button: Found): Promise<Controls> {
    const replies: Controls[] = [];
    const post = async (message: Message): Promise<void> => void replies.push(controlsOf(message));
    await this.#use(button, { ...this.#screen.responder(button.posted.channelId), post, followUp: post });
    return { buttons: replies.flatMap(({ buttons }) => buttons), entries: replies.flatMap(({ entries }) => entries) };
  }

  #use({ posted, customId, values = [] }: Found, instead?: Partial<Responder>): Promise<void> {
    const answer = { picked: values, fields: {}, texts: this.server.texts.get(posted), messageId: posted.id };
    return this.#send({ kind: "control", customId, answer }, { channelId: posted.channelId, source: posted }, instead);
  }

  #fill(text: string): Promise<void> {
    const { modal } = this.#screen;
    if (!modal) throw new BadInput("No form is open.");
    const answer = filled(modal.form, text, this.server, this.output.folder);
    this.#screen.modal = undefined;
    return this.#send({ kind: "control", customId: modal.form.custom_id, answer }, modal);
  }

  /** What follows the menu's name is a member's name, or the text of a message. */
  #menu(text: string): Promise<void> {
    const { menus } = this.host;
    const menu = menus.find(({ name }) => text.toLowerCase().startsWith(`${name.toLowerCase()} `));
    if (!menu)
      throw new BadInput(
        `:menu needs one of ${menus.map(({ name }) => name).join(", ")}, and then what it is used on.`,
      );
    const on = text.slice(menu.name.length + 1);
    const member = menu.on === "member" ? this.server.memberCalled(on.replace(/^@/, "")) : undefined;
    const target = { id: member?.id ?? this.server.newId(), text: member?.name ?? on.replaceAll("\\n", "\n") };
    return this.#send({ kind: "menu", name: menu.name, target });
  }

  /** `instead` takes the answers that are not for the screen. */
  #send(input: Input, from?: { channelId: string; source?: Posted }, instead?: Partial<Responder>): Promise<void> {
    const { server } = this;
    const { channelId = server.here, source } = from ?? {};
    const interaction = {
      id: server.newId(),
      guildId: GUILD_ID,
      channel: server.channel(channelId),
      member: server.member,
      canAttach: true,
      input,
      source: source && sourceOf(source),
    };
    return this.#runner.run(interaction, { ...this.#screen.responder(channelId, source), ...instead });
  }
}
