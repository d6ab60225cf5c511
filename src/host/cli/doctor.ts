/** `sixfold doctor`: checks a set-up, and says how to mend what it finds. It can run beside the bot. */
import { existsSync } from "node:fs";
import { counted } from "../../rules/words.js";
import { dailyBackups, isUnmade } from "../../store/backups.js";
import { readDatabase, requireSound } from "../../store/database.js";
import { upgradeFor } from "../../store/migrations.js";
import { inviteLink } from "../discord/application.js";
import { inspect } from "../discord/inspection.js";
import { requireNotLost } from "./backups.js";
import { causeOf, TokenRejected } from "./failure.js";
import { isHealthy } from "./health.js";
import { NODE_ADVICE, nodeWarning, requireSqlite, requireWritable } from "./machine.js";
import { botDatabase, readSettings, requireToken, type Settings } from "./settings.js";

const FEW_LOGINS = 100;

/** A finding is a line, led by its mark. A note is for the host to weigh, and does not fail the check. */
const fine = (text: string): string => `ok   ${text}`;
const note = (text: string): string => `note ${text}`;
const problem = (text: string): string => `FIX  ${text}`;

/** Prints its findings, and gives whether all is well. */
export async function doctor(): Promise<boolean> {
  const findings = await checking(async () => {
    const settings = readSettings();
    return [
      fine(`Settings are read from ${existsSync(".env") ? ".env and " : ""}the environment.`),
      checkNode(),
      ...(await checking(async () => [
        fine(`SQLite ${requireSqlite()} opens.`),
        ...checkDatabase(botDatabase(settings)),
      ])),
      ...(await checking(() => checkDiscord(settings))),
    ];
  });
  const problems = findings.filter((line) => line.startsWith("FIX")).length;
  const verdict = problems > 0 ? `${counted(problems, "thing")} to fix.` : "All is well.";
  process.stdout.write(`${findings.join("\n")}\n\n${verdict}\n`);
  return problems === 0;
}

const checking = (check: () => Promise<string[]>): Promise<string[]> =>
  check().catch((error: unknown) => [problem(causeOf(error))]);

function checkNode(): string {
  const warning = nodeWarning();
  if (warning) return problem(warning);
  const { node } = process.versions;
  return node.startsWith("20.")
    ? note(`Node ${node} runs it, but has had no security fixes since April 2026. ${NODE_ADVICE}`)
    : fine(`Node ${node} runs it.`);
}

function checkDatabase(path: string): string[] {
  requireWritable(path);
  requireNotLost(path);
  if (isUnmade(path)) return [fine(`There is no database yet. The bot will make ${path}.`)];
  const { pending } = readDatabase(path, (db) => {
    requireSound(db);
    return upgradeFor(db);
  });
  const [backup] = dailyBackups(path);
  return [
    fine(`${path} is sound${pending.length > 0 ? ", and will be upgraded at the next start" : ""}.`),
    fine(
      backup ? `The latest daily backup is ${backup}.` : "There is no daily backup yet. The running bot makes them.",
    ),
    fine(isHealthy(path, Date.now()) ? "The bot is running and connected." : "No bot is connected now."),
  ];
}

async function checkDiscord(settings: Settings): Promise<string[]> {
  const { DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId } = settings;
  const found = await inspect(requireToken(settings), api).catch((error: unknown) => {
    throw new Error(`Discord cannot be reached: ${causeOf(error)}. Check ${api ? "DISCORD_API_URL" : "the network"}.`);
  });
  if (!found) throw new TokenRejected();
  const { application, loginsLeft, servers } = found;
  const invite = inviteLink(application.id);
  const lacking = servers.filter(({ missing }) => missing.length > 0);
  const complete = servers.length - lacking.length;
  return [
    fine(`Discord accepts the token, for ${application.name}.`),
    !!application.interactions_endpoint_url &&
      problem("Commands go to another address. Clear Interactions Endpoint URL on the General Information page."),
    !!application.bot_public &&
      note(
        "Anyone can add this bot to a server. To stop that, set Install Link to None on the Installation page, then turn Public Bot off on the Bot page.",
      ),
    !application.privacy_policy_url &&
      note("Discord's Developer Terms ask for a privacy policy, and none is linked on the General Information page."),
    loginsLeft < FEW_LOGINS &&
      problem(
        `Only ${counted(loginsLeft, "login is", "logins are")} left today. Stop whatever else is using this token.`,
      ),
    servers.length === 0 && problem(`The bot is in no server. Invite it: ${invite}`),
    guildId !== undefined &&
      !servers.some(({ id }) => id === guildId) &&
      problem(`The bot is not in the server that DISCORD_GUILD_ID names. Correct the id, or invite it: ${invite}`),
    complete > 0 && fine(`The bot has every permission that it needs in ${counted(complete, "server")}.`),
    ...lacking.map(({ name, missing }) => {
      const wanted = missing.map((permission) => `${permission.name} (${permission.purpose})`).join(", ");
      return problem(
        `In ${JSON.stringify(name)} the bot lacks ${wanted}. Change its role in Server Settings, or invite it again: ${invite}`,
      );
    }),
  ].filter((finding) => typeof finding === "string");
}
