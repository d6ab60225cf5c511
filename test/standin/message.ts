// A message from the bot, as it now stands, and the checks on writing one.
import {
  type APIAllowedMentions,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIMessageTopLevelComponent,
  GatewayIntentBits,
  MessageType,
} from "discord-api-types/v10";
import type { Channel } from "./channel.js";
import { DiscordError, refuseIfAny } from "./errors.js";
import {
  COMPONENTS_V2,
  EMPTY_MESSAGE,
  EPHEMERAL,
  isEmpty,
  type MessageContext,
  messageFaults,
  nested,
} from "./limits.js";
import type { Member } from "./member.js";
import { has } from "./permissions.js";
import { type Attachment, snowflake, type Upload, type World } from "./world.js";

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: APIMessageTopLevelComponent[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  allowed_mentions?: APIAllowedMentions;
  flags?: number | null;
  nonce?: string | number;
  enforce_nonce?: boolean;
  message_reference?: object;
}

export const LOADING = 128;
const ROLES_NOT_ADDED = 256;
const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@everyone|@here/g;

export function checkMessage(world: World, body: unknown, files: Upload[], context: MessageContext = {}): MessageBody {
  if (world.settings.validate) {
    const faults = messageFaults(body, { ...context, files: files.length });
    if (faults.length === 1 && faults[0] === EMPTY_MESSAGE) throw new DiscordError(50006, faults);
    refuseIfAny(faults);
  }
  return body ?? {};
}

export class Message {
  readonly sentAt = Date.now();
  type = MessageType.Default;
  content = "";
  embeds: APIEmbed[] = [];
  components: APIMessageTopLevelComponent[] = [];
  files: Attachment[] = [];
  flags = 0;
  /** Whom it notified when it was sent: user ids, role ids and "everyone". An edit notifies nobody. */
  pings: string[] = [];
  /** Set on an ephemeral message. */
  onlyFor: Member | undefined;
  /** A public follow-up to a private answer, which others see as a reply to a deleted message. */
  orphaned = false;
  /** What members' clients still show as picked in its menus. An edit clears it. */
  readonly selections = new Set<string>();
  pinned = false;
  deleted = false;
  edits = 0;
  editedAt: number | undefined;
  nonce: string | number | undefined;
  /** Of the interaction that it answers. */
  token: string | undefined;

  constructor(
    readonly channel: Channel,
    readonly id = snowflake(),
  ) {}

  get ephemeral(): boolean {
    return this.onlyFor !== undefined;
  }

  /** The placeholder left by a defer. */
  get loading(): boolean {
    return (this.flags & LOADING) !== 0;
  }

  get system(): boolean {
    return this.type === MessageType.ChannelPinnedMessage;
  }

  /** The words of its content, embeds, text displays and pictures, a part a line. A command's mention reads as its name. */
  get text(): string {
    const parts = this.embeds.flatMap((embed) => [
      embed.author?.name,
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
      embed.footer?.text,
    ]);
    const displays = nested(this.components).flatMap(({ content, items = [] }) => [
      content,
      ...items.map((item) => item.description),
    ]);
    return [this.content, ...parts, ...displays]
      .filter(Boolean)
      .join("\n")
      .replace(/<(\/[a-z -]+):\d+>/g, "$1");
  }

  get controls(): APIComponentInMessageActionRow[] {
    return nested(this.components).filter(({ type }) => [2, 3, 5, 6, 7, 8].includes(type));
  }

  /** The labels of its buttons. */
  get buttons(): string[] {
    return this.controls.flatMap((control) => ("label" in control && control.label ? [control.label] : []));
  }

  /** The labels in its menus. */
  get choices(): string[] {
    return this.controls.flatMap((control) => ("options" in control ? control.options.map((o) => o.label) : []));
  }

  /** A copy that later edits leave alone: what someone sees whose screen is out of date. */
  snapshot(): Message {
    return Object.assign(new Message(this.channel, this.id), this);
  }

  delete(): void {
    const { channel, id } = this;
    this.deleted = true;
    channel.history.delete(id);
    const event = { id, channel_id: channel.id, guild_id: channel.guild?.id };
    if (!this.ephemeral) channel.guild?.announce("MESSAGE_DELETE", event, GatewayIntentBits.GuildMessages);
  }

  /** Gives it its first contents and puts it in its channel. */
  send(body: MessageBody, uploads: Upload[]): this {
    const { channel } = this;
    this.#write(body, uploads);
    this.nonce = body.nonce;
    if (!this.ephemeral) {
      channel.reopen();
      const muted = has(channel.botPermissions, "MentionEveryone")
        ? []
        : (channel.guild?.roles ?? []).filter(({ mentionable }) => !mentionable);
      this.pings = pingsIn(this.flags & COMPONENTS_V2 ? this.text : this.content, body.allowed_mentions).filter(
        (id) => !muted.some((role) => role.id === id),
      );
      if (channel.isThread) this.#bringInMentioned();
    }
    if (channel.world.settings.record || !this.token) channel.history.set(this.id, this);
    return this;
  }

  edit(body: MessageBody, uploads: Upload[]): this {
    if (this.deleted) throw new DiscordError(10008);
    if (this.system) throw new DiscordError(50021, ["a system message cannot be edited"]);
    if (!this.ephemeral) this.channel.needActive();
    const { content, embeds, components, files } = this;
    if (uploads.length === 0 && isEmpty({ content, embeds, components, attachments: files, ...body })) {
      throw new DiscordError(50006, ["the edit leaves the message empty"]);
    }
    // The flag can be added, with the old content cleared, and never taken off.
    const flags = ((body.flags ?? this.flags) | (this.flags & COMPONENTS_V2)) & ~LOADING;
    const after = { content, embeds, ...body };
    if (flags & COMPONENTS_V2 && (after.content || after.embeds?.length))
      refuseIfAny(["a components V2 message cannot have content or embeds"]);
    this.#write({ ...body, flags }, uploads);
    this.selections.clear();
    this.edits++;
    this.editedAt = Date.now();
    return this;
  }

  /** Mentioning someone in a thread, by name or by role, brings them into it if they can see its parent. */
  #bringInMentioned(): void {
    const { guild, parent, memberIds } = this.channel;
    for (const member of guild?.members.values() ?? []) {
      const byRole = member.roles.some(({ id }) => this.pings.includes(id));
      if (!byRole && !this.pings.includes(member.id)) continue;
      if (parent && member.canSee(parent)) memberIds.add(member.id);
      else if (byRole) this.flags |= ROLES_NOT_ADDED;
    }
  }

  #write(body: MessageBody, uploads: Upload[]): void {
    this.files = this.#filesAfter(body, uploads);
    const pictures = JSON.stringify(body.components ?? []).match(/(?<="attachment:\/\/)[^"]+/g) ?? [];
    refuseIfAny(
      pictures.filter((name) => !this.files.some((file) => file.name === name)).map((name) => `no file ${name}`),
    );
    // Discord would take it, and the picture would break when the link expires.
    if (/"url":"[^"]*[?&]hm=/.test(JSON.stringify(body.components ?? []))) refuseIfAny(["media: is a signed link"]);
    if (body.content !== undefined) this.content = body.content?.trim() ?? "";
    if (body.embeds !== undefined) this.embeds = body.embeds ?? [];
    if (body.components !== undefined) this.components = body.components ?? [];
    this.flags = ((body.flags ?? 0) & ~EPHEMERAL) | (this.ephemeral ? EPHEMERAL : 0);
  }

  /** `attachments`, when given, is the whole list to keep. Without it, uploads are added to what is there. */
  #filesAfter({ attachments }: MessageBody, uploads: Upload[]): Attachment[] {
    // Whether an interaction's reply needs this permission is undocumented, so the stricter reading is taken.
    if (uploads.length > 0) this.channel.need("AttachFiles");
    const listed = new Map(attachments?.map((entry) => [String(entry.id), entry]));
    const known = [...this.files.map(({ id }) => id), ...uploads.map(({ slot }) => slot)];
    refuseIfAny([...listed.keys()].filter((id) => !known.includes(id)).map((id) => `attachments: no file ${id}`));
    const kept = this.files.filter(({ id }) => attachments === undefined || listed.has(id));
    if (kept.length + uploads.length > 10) throw new DiscordError(30015, ["over 10 files"]);
    const added = uploads.map((upload) => {
      const { filename = upload.name, description } = listed.get(upload.slot) ?? {};
      return this.channel.world.attach(this.channel, { ...upload, name: filename }, description);
    });
    return [...kept, ...added];
  }
}

function pingsIn(content: string, allowed: APIAllowedMentions | undefined): string[] {
  const parse: string[] = allowed ? (allowed.parse ?? []) : ["users", "roles", "everyone"];
  const pings = new Set<string>();
  for (const { groups: { user, role } = {} } of content.matchAll(MENTION)) {
    if (user && (parse.includes("users") || allowed?.users?.includes(user))) pings.add(user);
    if (role && (parse.includes("roles") || allowed?.roles?.includes(role))) pings.add(role);
    if (!user && !role && parse.includes("everyone")) pings.add("everyone");
  }
  return [...pings];
}
