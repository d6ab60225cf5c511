/** Runs of neighbours whose sizes add up to no more than `most`. One that is larger than that is alone. */
export function batches<T>(all: readonly T[], most: number, sizeOf: (one: T) => number = () => 1): T[][] {
  const runs: T[][] = [];
  let room = Number.NEGATIVE_INFINITY;
  for (const one of all) {
    const size = sizeOf(one);
    if (size > room) {
      runs.push([]);
      room = most;
    }
    runs.at(-1)?.push(one);
    room -= size;
  }
  return runs;
}
