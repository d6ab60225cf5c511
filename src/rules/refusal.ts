/** Something that cannot be done, in plain words that name the cause and the way out. Nothing changes when one is thrown. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}
