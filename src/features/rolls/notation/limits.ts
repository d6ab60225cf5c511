/** Bounds on work, not on time, so that a notation is accepted or refused alike on every machine. */
export const LIMITS = {
  characters: 200,
  /** Separate rolls at once, which share the limit on dice. */
  rolls: 12,
  /** Explosions and rerolls count. Any higher, and the library would quietly cut an endless chain short first. */
  dice: 1000,
  sides: 1_000_000,
  outputCharacters: 1200,
};
