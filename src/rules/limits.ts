/** How much of each thing a table may have. Replies fit Discord's own limits with all of these reached at once. */
export const limits = {
  pool: 100,
  modifier: 50,
  name: 60,
  note: 200,
  /** The most that one command takes of damage, successes, days, rounds or Fear. */
  amount: 1000,
  xp: 1_000_000,
  level: 10_000,
  characters: 25,
  items: 200,
  quantity: 9999,
  gear: 10,
  effects: 25,
  tags: 10,
  npcs: 1000,
  combatants: 50,
  actions: 10,
  goals: 10,
  campaigns: 25,
  gms: 25,
  fileBytes: 10 * 1024 * 1024,
} as const;
