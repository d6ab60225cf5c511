/** What can be shown, as Discord's own payloads. */
import type {
  APIActionRowComponent,
  APIAllowedMentions,
  APIComponentInMessageActionRow,
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackData,
} from "discord-api-types/v10";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface File {
  name: string;
  data: Uint8Array;
  /** Alt text. */
  description?: string;
}

export interface Message {
  content?: string;
  components?: Component[];
  files?: File[];
  flags?: number;
  /** Required, so that no message can ping by accident. */
  allowed_mentions: APIAllowedMentions;
}

export type Modal = APIModalInteractionResponseCallbackData;

export interface Suggestion {
  name: string;
  value: string | number;
}

export type Component = APIMessageTopLevelComponent;
