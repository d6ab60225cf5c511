/** What Discord says of a bot, asked over REST alone, so that it costs no login. */
import { DiscordAPIError, REST } from "@discordjs/rest";
import { Routes } from "discord-api-types/v10";
import { z } from "zod";
import { allows, permissions } from "./application.js";

const PAGE = 200;

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_public: z.boolean().nullish(),
  privacy_policy_url: z.string().nullish(),
});
const gatewaySchema = z.object({ session_start_limit: z.object({ remaining: z.number() }) });
const guildsSchema = z.array(z.object({ id: z.string(), name: z.string(), permissions: z.string() }));

export interface Inspection {
  application: z.infer<typeof applicationSchema>;
  loginsLeft: number;
  servers: { id: string; name: string; missing: { name: string; purpose: string }[] }[];
}

/** Gives nothing when Discord rejects the token. */
export async function inspect(token: string, api: string | undefined): Promise<Inspection | undefined> {
  const rest = new REST({ retries: 0, ...(api ? { api } : {}) }).setToken(token);
  try {
    const application = applicationSchema.parse(await rest.get(Routes.currentApplication()));
    const gateway = gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
    const servers: Inspection["servers"] = [];
    for (let more = true; more; ) {
      const query = new URLSearchParams({ limit: String(PAGE), after: servers.at(-1)?.id ?? "0" });
      const page = guildsSchema.parse(await rest.get(Routes.userGuilds(), { query }));
      for (const { id, name, permissions: held } of page)
        servers.push({ id, name, missing: permissions.filter(({ bit }) => !allows(held, bit)) });
      more = page.length === PAGE;
    }
    return { application, loginsLeft: gateway.session_start_limit.remaining, servers };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) return undefined;
    throw error;
  }
}
