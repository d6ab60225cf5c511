/** What a failed request means: the trouble for the code to act on, and the reason to give a GM. */
import { PermissionFlagsBits as Bit, ChannelType, RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { PortError, type Trouble } from "../../kit/port.js";
import { allows, permissions } from "./application.js";
import type { Place } from "./places.js";

/** What each deed takes, beside seeing the channel. */
const NEEDS = {
  post: [Bit.SendMessages],
  pin: [Bit.PinMessages, Bit.ReadMessageHistory],
  openPublic: [Bit.CreatePublicThreads],
  openPrivate: [Bit.CreatePrivateThreads],
  invite: [Bit.SendMessagesInThreads],
  archive: [Bit.ManageThreads],
};

export type Deed = keyof typeof NEEDS;

const troubles = new Map<unknown, Trouble>([
  [Code.InteractionHasAlreadyBeenAcknowledged, "answered"],
  [Code.UnknownMessage, "message-gone"],
  [Code.UnknownChannel, "channel-gone"],
  [Code.InvalidActionOnArchivedThread, "archived"],
  [Code.ThreadLocked, "archived"],
  [Code.MissingAccess, "forbidden"],
  [Code.MissingPermissions, "forbidden"],
  [Code.TwoFactorAuthenticationIsRequired, "forbidden"],
]);

const reasons = new Map<unknown, string>([
  [Code.UnknownChannel, "The channel has been deleted."],
  [Code.UnknownMember, "They are not in this server."],
  [Code.UnknownUser, "They are not in this server."],
  [Code.MaximumNumberOfPinsReachedForTheChannel, "The channel has 250 pins, which is all that Discord allows."],
  [Code.MaximumThreadParticipantsReached, "The thread has as many members as Discord allows."],
  [Code.MaximumActiveThreads, "The server has as many active threads as Discord allows. Close some."],
  [Code.TitleWasBlockedByAutomaticModeration, "The server's AutoMod blocked its name."],
  [Code.CannotExecuteActionOnThisChannelType, "Discord does not allow that in this kind of channel."],
  [Code.InvalidActionOnArchivedThread, "The thread is archived."],
  [Code.ThreadLocked, "The thread is locked."],
  [Code.RequestEntityTooLarge, "It is larger than Discord takes here."],
  [
    Code.TwoFactorAuthenticationIsRequired,
    "This server asks two-factor authentication of moderators, so whoever hosts me must turn it on for their Discord account.",
  ],
]);

const VOICE: unknown[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
const list = new Intl.ListFormat("en-GB");

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

/** Only the code and the words are kept: the library's own error holds the request, and with it an interaction's token. */
export function refusalOf(error: unknown, at?: { deed: Deed; place: Place }): PortError {
  const code = codeOf(error);
  const words = `${error instanceof Error ? error.message : error} (${code ?? "no code"})`;
  const reason = at ? reasonFor(code, at.deed, at.place) : reasons.get(code);
  return new PortError(troubles.get(code) ?? "other", words, reason ?? reasonByStatus(error));
}

/** For an answer that has no code of Discord's own. With no status either, there was no answer. */
function reasonByStatus(error: unknown): string | undefined {
  const status = error instanceof Error && "status" in error ? error.status : undefined;
  if (typeof status !== "number") return undefined;
  return status >= 500 ? `Discord had a fault of its own (HTTP ${status}).` : `Discord refused, with HTTP ${status}.`;
}

function reasonFor(code: unknown, deed: Deed, place: Place): string | undefined {
  if (deed === "pin" && VOICE.includes(place.type)) return "A voice channel's chat has no pins.";
  const unexplained = typeof code === "number" && code > 0 ? `Discord refused, with its error ${code}.` : undefined;
  if (code !== Code.MissingAccess && code !== Code.MissingPermissions) return reasons.get(code) ?? unexplained;
  if (place.withoutBot)
    return "I am not a member of this server, which has only my commands. Whoever hosts me has a link that invites me.";
  const needed = [Bit.ViewChannel, ...(deed === "post" && place.isThread ? [Bit.SendMessagesInThreads] : NEEDS[deed])];
  const lacking = needed.filter((bit) => place.permissions !== undefined && !allows(place.permissions, bit));
  if (lacking.length > 0) return `Give me ${namesOf(lacking)} in that channel.`;
  if (deed === "invite" && code === Code.MissingAccess) return "They cannot see the channel that it is under.";
  return `Check that I have ${namesOf(needed)} in that channel.`;
}

const namesOf = (bits: bigint[]): string =>
  list.format(permissions.filter(({ bit }) => bits.includes(bit)).map(({ name }) => name));
