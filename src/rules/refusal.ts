/** Something that cannot be done, in plain words that name the cause and the way out. Nothing changes when one is thrown. */
export class Refusal extends Error {
  /** `inForm` is said instead to someone who sent a form, where the reason names a command's options. */
  constructor(
    reason: string,
    readonly inForm?: string,
  ) {
    super(reason);
  }
}

export function refuse(reason: string, inForm?: string): never {
  throw new Refusal(reason, inForm);
}

/** For work that may be refused while the rest goes on. It must change nothing before it refuses. */
export function attempted<T>(work: () => T): { result?: T; why?: string } {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof Refusal) return { why: error.message };
    throw error;
  }
}
