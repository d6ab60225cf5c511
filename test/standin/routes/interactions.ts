import { DiscordError } from "../errors.js";
import type { Interaction } from "../interaction.js";
import { messagePayload } from "../payloads.js";
import type { Call, Route } from "./route.js";

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";

const CALLBACK_SCHEMAS: Record<number, string> = {
  4: "CreateMessageInteractionCallbackRequest",
  5: "CreateMessageInteractionCallbackRequest",
  6: "UpdateMessageInteractionCallbackRequest",
  7: "UpdateMessageInteractionCallbackRequest",
  8: "ApplicationCommandAutocompleteCallbackRequest",
  9: "ModalInteractionCallbackRequest",
};

function hooked({ world, params }: Call): Interaction {
  const interaction = world.interaction(params.webhook_token ?? "");
  if (!interaction || params.webhook_id !== world.bot.id) throw new DiscordError(10015, ["no such webhook"]);
  return interaction;
}

const idOf = ({ params }: Call) => params.message_id ?? "@original";

export const interactionRoutes: Route[] = [
  {
    at: "POST /interactions/{interaction_id}/{interaction_token}/callback",
    open: true,
    schema: ({ body }) => CALLBACK_SCHEMAS[(body as { type?: number } | undefined)?.type ?? 0],
    run({ world, params, query, body, files, arrivedAt }) {
      const interaction = world.interaction(params.interaction_token ?? "");
      if (!interaction || interaction.id !== params.interaction_id) {
        throw new DiscordError(10062, ["no such interaction"]);
      }
      const response = interaction.acknowledge(body, files, arrivedAt);
      return query.with_response === "true" ? response() : undefined;
    },
  },
  {
    at: `POST ${WEBHOOK}`,
    open: true,
    schema: () => "IncomingWebhookRequestPartial",
    run: (call) => messagePayload(hooked(call).followUp(call.body, call.files)),
  },
  ...[`${WEBHOOK}/messages/@original`, `${WEBHOOK}/messages/{message_id}`].flatMap((path): Route[] => [
    { at: `GET ${path}`, open: true, run: (call) => messagePayload(hooked(call).find(idOf(call))) },
    {
      at: `PATCH ${path}`,
      open: true,
      run: (call) => messagePayload(hooked(call).edit(idOf(call), call.body, call.files)),
    },
    { at: `DELETE ${path}`, open: true, run: (call) => hooked(call).delete(idOf(call)) },
  ]),
];
