/** A command is declared once. Registration, option types, help, completion and the reference all come from that. */
import { z } from "zod";
import type { Control, ControlHandler } from "./control.js";
import type { Answer, Target, Values } from "./interaction.js";
import { type Options, readValues, type Spec, type ValuesOf } from "./options.js";
import type { Handled, Post } from "./reply.js";

export interface Command<Context> {
  name: string;
  description: string;
  /** The way to it by taps, such as `/sheet › Gear › Add`. Only a command with none is in Discord's picker. */
  at?: string | undefined;
  /** Required ones first. */
  options: [name: string, spec: Spec<Context>][];
  run(context: Context, values: Values): Handled<Context>;
  /** Answers in a direct message, where there is no context. */
  direct?: ((values: Values) => Post[]) | undefined;
}

export interface Group<Context> {
  name: string;
  description: string;
  children: Node<Context>[];
}

export type Node<Context> = Command<Context> | Group<Context>;

/** An entry under Apps, in the menu of a member or a message. */
export interface ContextMenu<Context> {
  name: string;
  on: "member" | "message";
  run(context: Context, target: Target): Handled<Context>;
}

interface Declaration<Context, Shape extends Options<Context>> {
  name: string;
  description: string;
  at?: string;
  options: Shape;
  run(context: Context, options: ValuesOf<Shape>): Handled<Context>;
  direct?(options: ValuesOf<Shape>): Post[];
}

export interface Kit<Context> {
  command<Shape extends Options<Context>>(declaration: Declaration<Context, Shape>): Command<Context>;
  group(name: string, description: string, children: Node<Context>[]): Group<Context>;
  on<Args>(
    control: Control<Args>,
    handle: (context: Context, args: Args, answer: Answer) => Handled<Context>,
  ): ControlHandler<Context>;
}

/** The ways to declare things, for handlers that all take the same context. */
export function kitFor<Context>(): Kit<Context> {
  return {
    command({ name, description, at, options, run, direct }) {
      // Each is compiled when it is first used, as compiling them all would slow every start.
      let schema: z.ZodObject<typeof options> | undefined;
      const read = (values: Values): ValuesOf<typeof options> => {
        schema ??= z.compile(z.object(options));
        return readValues(schema, values);
      };
      const specs = Object.entries(options).map(([key, { spec }]): [string, Spec<Context>] => [key, spec]);
      return {
        name,
        description,
        at,
        options: specs.sort(([, a], [, b]) => +!a.required - +!b.required),
        run: (context, values) => run(context, read(values)),
        direct: direct && ((values) => direct(read(values))),
      };
    },
    group: (name, description, children) => ({ name, description, children }),
    on: (control, handle) => ({
      name: control.name,
      read: control.read,
      run: (context, words, answer) => handle(context, control.read(words), answer),
    }),
  };
}

/** Every command that can be run, by its whole name, such as `campaign gm add`. */
export function commandsOf<Context>(nodes: Node<Context>[]): Map<string, Command<Context>> {
  const entries = nodes.flatMap((node): [string, Command<Context>][] =>
    "children" in node
      ? [...commandsOf(node.children)].map(([name, command]) => [`${node.name} ${name}`, command])
      : [[node.name, node]],
  );
  return new Map(entries);
}

/** The commands that Discord's picker lists, in their groups. */
export function pickerOf<Context>(nodes: Node<Context>[]): Node<Context>[] {
  return nodes.flatMap((node): Node<Context> | [] => {
    if (!("children" in node)) return node.at ? [] : node;
    const children = pickerOf(node.children);
    return children.length > 0 ? { ...node, children } : [];
  });
}

/** `/item drop name [quantity] [as]` */
export function usageOf<Context>(name: string, { options }: Command<Context>): string {
  return [`/${name}`, ...options.map(([option, spec]) => (spec.required ? option : `[${option}]`))].join(" ");
}
