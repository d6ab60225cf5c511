/** Something that the host can put right. It is printed as one line, with no stack. */
export class Failure extends Error {}

export class TokenRejected extends Failure {
  constructor() {
    super(
      "Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page, and put the new one in .env.",
    );
  }
}

/** An error in a few words. The libraries' errors hold whole requests, which must not reach a log. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message || ("code" in error ? String(error.code) : error.name);
}
