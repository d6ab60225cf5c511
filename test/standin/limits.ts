// Discord's limits on what a bot sends, as pure functions. Each gives a list of faults, empty when all is well.
// They take the JSON that goes over the wire, and check its shape too, so they are useful without the schema.

type Fields = Record<string, unknown>;

export const EPHEMERAL = 64;
export const MAX_FILE_BYTES = 20_000_000;
export const EMPTY_MESSAGE = "message: is empty";

const SUPPRESS_EMBEDS = 4;
const SILENT = 4096;
export const COMPONENTS_V2 = 32768;
const SELECTS: unknown[] = [3, 5, 6, 7, 8];
const SLASH_NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const EMOJI = /^(\p{Extended_Pictographic}|\p{Regional_Indicator}|[#*0-9]\uFE0F?\u20E3)/u;

const words = (text: string) => new Set(text.split(/\s+/));
const KEYS = {
  message: words(`content embeds components attachments allowed_mentions flags tts nonce enforce_nonce poll
    message_reference sticker_ids username avatar_url thread_name applied_tags`),
  mentions: words("parse users roles replied_user"),
  embed: words("type title description url timestamp color footer image thumbnail author fields"),
  field: words("name value inline"),
  button: words("type id style label emoji custom_id url disabled sku_id"),
  select: words(`type id custom_id options placeholder min_values max_values disabled required default_values
    channel_types`),
  entry: words("label value description emoji default"),
  modal: words("custom_id title components"),
  label: words("type id label description component"),
  input: words("type id custom_id style label min_length max_length required value placeholder"),
};

const given = (value: unknown) => value !== undefined && value !== null;
const fields = (value: unknown): Fields => (typeof value === "object" && value !== null ? (value as Fields) : {});
const items = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);
const trimmed = (value: unknown) => (typeof value === "string" ? value.trim() : value);

class Faults {
  readonly found: string[] = [];

  add(path: string, fault: string): void {
    this.found.push(`${path}: ${fault}`);
  }

  /** Counts UTF-16 units as discord.js's builders do, which is never fewer than a count of characters. */
  text(path: string, value: unknown, min: number, max: number): number {
    if (!given(value)) {
      if (min > 0) this.add(path, "is required");
      return 0;
    }
    if (typeof value !== "string") {
      this.add(path, "must be a string");
      return 0;
    }
    if (value.length > max) this.add(path, `has ${value.length} characters, over ${max}`);
    if (value.trim().length < min) this.add(path, "is blank");
    return value.length;
  }

  list(path: string, value: unknown, min: number, max: number): Fields[] {
    if (given(value) && !Array.isArray(value)) this.add(path, "must be a list");
    const list = items(value);
    if (list.length < min || list.length > max) this.add(path, `has ${list.length} entries, not ${min} to ${max}`);
    return list;
  }

  integer(path: string, value: unknown, min: number, max: number): void {
    if (!given(value)) return;
    if (!Number.isInteger(value) || Number(value) < min || Number(value) > max) {
      this.add(path, `must be a whole number from ${min} to ${max}`);
    }
  }

  unique(path: string, what: string, values: unknown[]): void {
    const seen = new Set<unknown>();
    for (const value of values.filter(given)) {
      if (seen.has(value)) this.add(path, `duplicate ${what} ${JSON.stringify(value)}`);
      seen.add(value);
    }
  }

  keys(path: string, object: Fields, known: Set<string>): void {
    for (const key of Object.keys(object)) {
      if (!known.has(key) && object[key] !== undefined) this.add(path, `unknown key "${key}"`);
    }
  }
}

export interface MessageContext {
  /** An edit may leave everything out, so only the merged result can be judged empty. */
  edit?: boolean;
  /** Sent with the bot's token rather than in answer to an interaction, so it cannot be ephemeral. */
  channel?: boolean;
  /** The files uploaded with it. */
  files?: number;
}

export function messageFaults(body: unknown, context: MessageContext = {}): string[] {
  const faults = new Faults();
  const message = fields(body);
  faults.keys("message", message, KEYS.message);
  faults.text("content", message.content, 0, 2000);
  if (given(message.nonce)) faults.text("nonce", String(message.nonce), 0, 25);
  checkMentions(faults, message.allowed_mentions);
  checkEmbeds(faults, message.embeds);
  const flags = Number(message.flags ?? 0);
  if (flags & COMPONENTS_V2) checkLayout(faults, message);
  else checkRows(faults, faults.list("components", message.components, 0, 5));
  for (const [i, attachment] of faults.list("attachments", message.attachments, 0, 10).entries()) {
    faults.text(`attachments[${i}].description`, attachment.description, 0, 1024);
  }
  if ((context.files ?? 0) > 10) faults.add("files", "over 10 files");

  if (flags & EPHEMERAL && context.channel) faults.add("flags", "a channel message cannot be ephemeral");
  if (flags & ~(SUPPRESS_EMBEDS | SILENT | EPHEMERAL | COMPONENTS_V2)) faults.add("flags", `${flags} cannot be set`);

  if (!context.edit && !context.files && isEmpty(message)) faults.found.push(EMPTY_MESSAGE);
  return faults.found;
}

export function isEmpty(body: unknown): boolean {
  const { content, poll, embeds, components, attachments, sticker_ids } = fields(body);
  return !trimmed(content) && !poll && [embeds, components, attachments, sticker_ids].every((l) => !items(l).length);
}

function checkMentions(faults: Faults, value: unknown): void {
  // Sixfold's own rule. Discord's default would let any name or note ping the whole server.
  if (!given(value)) faults.add("allowed_mentions", "is required, as every message must restrict mentions");
  const mentions = fields(value);
  faults.keys("allowed_mentions", mentions, KEYS.mentions);
  for (const kind of ["users", "roles"]) {
    const path = `allowed_mentions.${kind}`;
    const count = faults.list(path, mentions[kind], 0, 100).length;
    if (count === 0) continue;
    faults.unique(path, "id", mentions[kind] as unknown[]);
    if (Array.isArray(mentions.parse) && mentions.parse.includes(kind)) faults.add(path, "cannot be in parse as well");
  }
}

function checkEmbeds(faults: Faults, value: unknown): void {
  let total = 0;
  const count = (path: string, text: unknown, min: number, max: number) => {
    total += faults.text(path, trimmed(text), min, max);
  };
  for (const [i, embed] of faults.list("embeds", value, 0, 10).entries()) {
    const path = `embeds[${i}]`;
    const before = total;
    faults.keys(path, embed, KEYS.embed);
    faults.integer(`${path}.color`, embed.color, 0, 0xffffff);
    count(`${path}.title`, embed.title, 0, 256);
    count(`${path}.description`, embed.description, 0, 4096);
    count(`${path}.footer.text`, fields(embed.footer).text, 0, 2048);
    count(`${path}.author.name`, fields(embed.author).name, 0, 256);
    for (const [j, field] of faults.list(`${path}.fields`, embed.fields, 0, 25).entries()) {
      faults.keys(`${path}.fields[${j}]`, field, KEYS.field);
      count(`${path}.fields[${j}].name`, field.name, 1, 256);
      count(`${path}.fields[${j}].value`, field.value, 1, 1024);
    }
    if (total === before && !embed.image && !embed.thumbnail) faults.add(path, "has nothing to show");
  }
  if (total > 6000) faults.add("embeds", `have ${total} characters in all, over 6000`);
}

/** Every component, each before those inside it. */
export function nested(value: unknown): Fields[] {
  return items(value).flatMap((one) => [
    one,
    ...nested(one.components),
    ...(one.accessory ? [fields(one.accessory)] : []),
  ]);
}

/** Components V2. Rows may stand at the top or in a container, and the text displays share one limit. */
function checkLayout(faults: Faults, message: Fields): void {
  if (trimmed(message.content) || items(message.embeds).length > 0)
    faults.add("flags", "components V2 cannot have content or embeds");
  const all = nested(message.components);
  if (all.length > 40) faults.add("components", `are ${all.length} in all, over 40`);
  const blocks = items(message.components).flatMap((one) =>
    one.type === 17 ? faults.list("container", one.components, 1, 40) : [one],
  );
  for (const { type } of blocks)
    if (![1, 9, 10, 12, 13, 14].includes(Number(type))) faults.add("components", `type ${type} cannot stand there`);
  checkRows(
    faults,
    blocks.filter(({ type }) => type === 1),
  );
  let total = 0;
  for (const one of all) {
    if (one.type === 10) total += faults.text("text display", one.content, 1, 4000);
    if (one.type === 17) faults.integer("accent_color", one.accent_color, 0, 0xffffff);
    if (one.type === 12)
      for (const item of faults.list("gallery", one.items, 1, 10)) faults.text("alt text", item.description, 0, 1024);
    if (one.type !== 9) continue;
    if (faults.list("section", one.components, 1, 3).some(({ type }) => type !== 10))
      faults.add("section", "holds only text");
    if (fields(one.accessory).type === 2) checkButton(faults, "accessory", fields(one.accessory));
    else if (fields(one.accessory).type !== 11) faults.add("section", "needs a button or a thumbnail");
  }
  if (total > 4000) faults.add("text displays", `have ${total} characters in all, over 4000`);
  const bytes = all.reduce(
    (sum, { type, content }) => sum + (type === 10 ? Buffer.byteLength(String(content)) + 12 : 0),
    0,
  );
  if (bytes > 10_170) faults.add("text displays", `take ${bytes} bytes in all, over 10170`);
  faults.unique(
    "layout",
    "custom_id",
    all.map(({ custom_id }) => custom_id),
  );
}

function checkRows(faults: Faults, rows: Fields[]): void {
  const ids: unknown[] = [];
  for (const [i, row] of rows.entries()) {
    if (row.type !== 1) {
      faults.add(`components[${i}]`, `type ${row.type} is not a row`);
      continue;
    }
    const children = faults.list(`components[${i}].components`, row.components, 1, 5);
    for (const [j, child] of children.entries()) {
      const path = `components[${i}].components[${j}]`;
      ids.push(child.custom_id);
      if (child.type === 2) checkButton(faults, path, child);
      else if (SELECTS.includes(child.type)) {
        if (children.length > 1) faults.add(path, "a select cannot share its row");
        checkSelect(faults, path, child);
      } else faults.add(path, `type ${child.type} cannot be in a message's row`);
    }
  }
  faults.unique("components", "custom_id", ids);
}

function checkButton(faults: Faults, path: string, button: Fields): void {
  faults.keys(path, button, KEYS.button);
  faults.integer(`${path}.style`, button.style ?? 0, 1, 5);
  faults.text(`${path}.label`, button.label, button.emoji ? 0 : 1, 80);
  checkEmoji(faults, path, button.emoji);
  if (button.style === 5) {
    faults.text(`${path}.url`, button.url, 1, 512);
    if (given(button.custom_id)) faults.add(path, "a link button cannot have a custom_id");
  } else {
    faults.text(`${path}.custom_id`, button.custom_id, 1, 100);
    if (given(button.url)) faults.add(path, "only a link button can have a url");
  }
}

function checkEmoji(faults: Faults, path: string, value: unknown): void {
  const { id, name } = fields(value);
  if (given(value) && !id && !EMOJI.test(String(name))) faults.add(`${path}.emoji`, `"${name}" is not an emoji`);
}

function checkSelect(faults: Faults, path: string, select: Fields): void {
  faults.keys(path, select, KEYS.select);
  faults.text(`${path}.custom_id`, select.custom_id, 1, 100);
  faults.text(`${path}.placeholder`, select.placeholder, 0, 150);
  faults.integer(`${path}.min_values`, select.min_values, 0, 25);
  faults.integer(`${path}.max_values`, select.max_values, 1, 25);
  const max = Number(select.max_values ?? 1);
  if (Number(select.min_values ?? 1) > max) faults.add(path, "min_values is over max_values");
  if (select.type !== 3) return;
  const entries = checkEntries(faults, path, select.options, 1, 25);
  if (entries.length > 0 && max > entries.length) faults.add(path, "max_values is over the number of options");
  if (entries.filter((entry) => entry.default).length > max) faults.add(path, "has more defaults than max_values");
}

function checkEntries(faults: Faults, owner: string, value: unknown, min: number, max: number): Fields[] {
  const entries = faults.list(`${owner}.options`, value, min, max);
  for (const [i, entry] of entries.entries()) {
    const path = `${owner}.options[${i}]`;
    faults.keys(path, entry, KEYS.entry);
    faults.text(`${path}.label`, entry.label, 1, 100);
    faults.text(`${path}.value`, entry.value, 1, 100);
    faults.text(`${path}.description`, entry.description, 0, 100);
    checkEmoji(faults, path, entry.emoji);
  }
  const values = entries.map((entry) => entry.value);
  faults.unique(`${owner}.options`, "value", values);
  return entries;
}

export function modalFaults(data: unknown): string[] {
  const faults = new Faults();
  const modal = fields(data);
  const ids: unknown[] = [];
  faults.keys("modal", modal, KEYS.modal);
  faults.text("title", modal.title, 1, 45);
  faults.text("custom_id", modal.custom_id, 1, 100);
  for (const [i, part] of faults.list("components", modal.components, 1, 5).entries()) {
    const path = `components[${i}]`;
    if (part.type === 10) faults.text(`${path}.content`, part.content, 1, 4000);
    else if (part.type === 18) {
      faults.keys(path, part, KEYS.label);
      faults.text(`${path}.label`, part.label, 1, 45);
      faults.text(`${path}.description`, part.description, 0, 100);
      checkInput(faults, `${path}.component`, fields(part.component));
      ids.push(fields(part.component).custom_id);
    } else faults.add(path, `type ${part.type} is neither a Label nor a text display`);
  }
  faults.unique("components", "custom_id", ids);
  return faults.found;
}

function checkInput(faults: Faults, path: string, input: Fields): void {
  if (input.disabled) faults.add(path, "cannot be disabled in a modal");
  if (input.min_values === 0 && input.required !== false) faults.add(path, "min_values 0 needs required false");
  if (SELECTS.includes(input.type)) {
    checkSelect(faults, path, input);
    return;
  }
  faults.text(`${path}.custom_id`, input.custom_id, 1, 100);
  if (input.type === 4) {
    faults.keys(path, input, KEYS.input);
    if (given(input.label)) faults.add(path, "cannot have a label of its own inside a Label");
    faults.integer(`${path}.style`, input.style ?? 0, 1, 2);
    faults.integer(`${path}.min_length`, input.min_length, 0, 4000);
    faults.integer(`${path}.max_length`, input.max_length, 1, 4000);
    faults.text(`${path}.placeholder`, input.placeholder, 0, 100);
    faults.text(`${path}.value`, input.value, 0, Math.min(4000, Number(input.max_length ?? 4000)));
  } else if (input.type === 19) faults.integer(`${path}.max_values`, input.max_values, 1, 10);
  else if (input.type === 21) checkEntries(faults, path, input.options, 2, 10);
  else if (input.type === 22) checkEntries(faults, path, input.options, 1, 10);
  else if (input.type !== 23) faults.add(path, `type ${input.type} cannot be in a Label`);
}

export function suggestionFaults(choices: unknown): string[] {
  const faults = new Faults();
  if (!given(choices)) faults.add("choices", "is required");
  checkChoices(faults, "choices", choices);
  return faults.found;
}

/** Gives the characters that count towards a command's total. */
function checkChoices(faults: Faults, path: string, value: unknown): number {
  let total = 0;
  for (const [i, choice] of faults.list(path, value, 0, 25).entries()) {
    total += faults.text(`${path}[${i}].name`, choice.name, 1, 100);
    if (typeof choice.value === "number") total += String(choice.value).length;
    else total += faults.text(`${path}[${i}].value`, choice.value, choice.value === "" ? 0 : 1, 100);
  }
  return total;
}

export function commandFaults(commands: unknown): string[] {
  const faults = new Faults();
  const all = faults.list("commands", commands, 0, 130);
  for (const [type, max] of Object.entries({ 1: 100, 2: 15, 3: 15 })) {
    const names = all.filter((command) => String(command.type ?? 1) === type).map((command) => command.name);
    if (names.length > max) faults.add("commands", `${names.length} of type ${type}, over ${max}`);
    faults.unique("commands", "name", names);
  }
  for (const command of all) {
    const path = `/${command.name}`;
    if ((command.type ?? 1) === 1) {
      const total = checkNaming(faults, path, command) + checkOptions(faults, path, command.options, "command");
      if (total > 8000) faults.add(path, `has ${total} characters in all, over 8000`);
    } else if (command.type === 4) checkNaming(faults, path, command);
    else {
      faults.text(`${path}.name`, command.name, 1, 32);
      if (command.description || items(command.options).length) faults.add(path, "takes no description or options");
    }
  }
  return faults.found;
}

function checkNaming(faults: Faults, path: string, { name, description }: Fields): number {
  if (typeof name !== "string" || !SLASH_NAME.test(name) || name !== name.toLowerCase()) {
    faults.add(path, "a name is 1 to 32 lower-case letters, digits, hyphens, underscores or apostrophes");
  }
  return String(name).length + faults.text(`${path}.description`, description, 1, 100);
}

function checkOptions(faults: Faults, owner: string, value: unknown, level: "command" | "group" | "leaf"): number {
  const options = faults.list(`${owner}.options`, value, 0, 25);
  const branches = options.filter((option) => option.type === 1 || option.type === 2).length;
  if (branches > 0 && branches < options.length) faults.add(owner, "mixes subcommands with plain options");
  if (level === "leaf" && branches > 0) faults.add(owner, "a subcommand cannot hold subcommands");
  if (level === "group" && options.some((o) => o.type !== 1)) faults.add(owner, "a group holds only subcommands");
  const names = options.map((option) => option.name);
  faults.unique(owner, "option", names);

  let total = 0;
  let optional = false;
  for (const option of options) {
    const path = `${owner} ${option.name}`;
    total += checkNaming(faults, path, option) + checkChoices(faults, `${path}.choices`, option.choices);
    if (option.type === 1 || option.type === 2) {
      total += checkOptions(faults, path, option.options, option.type === 2 ? "group" : "leaf");
      continue;
    }
    if (option.required && optional) faults.add(path, "a required option cannot follow an optional one");
    optional ||= !option.required;
    checkOption(faults, path, option);
  }
  return total;
}

function checkOption(faults: Faults, path: string, option: Fields): void {
  const choices = items(option.choices);
  faults.integer(`${path}.type`, option.type ?? 0, 3, 11);
  faults.integer(`${path}.min_length`, option.min_length, 0, 6000);
  faults.integer(`${path}.max_length`, option.max_length, 1, 6000);
  if (option.autocomplete && choices.length > 0) faults.add(path, "cannot have both choices and autocomplete");
  if ((option.autocomplete || choices.length > 0) && ![3, 4, 10].includes(Number(option.type))) {
    faults.add(path, "only strings and numbers take choices or autocomplete");
  }
  const kind = option.type === 3 ? "string" : "number";
  if (choices.some((choice) => typeof choice.value !== kind)) faults.add(path, `every choice must be a ${kind}`);
}

/** A thread's name and duration, as given to create it or, with `edit`, to change it. */
export function threadFaults(body: unknown, edit = false): string[] {
  const faults = new Faults();
  const thread = fields(body);
  if (!edit || thread.name !== undefined) faults.text("name", thread.name, 1, 100);
  if (![60, 1440, 4320, 10080].includes(Number(thread.auto_archive_duration ?? 60))) {
    faults.add("auto_archive_duration", "must be 60, 1440, 4320 or 10080");
  }
  for (const key of ["archived", "locked"]) {
    if (given(thread[key]) && typeof thread[key] !== "boolean") faults.add(key, "must be true or false");
  }
  return faults.found;
}
