const KIB = 1024;
const MIB = 1024 * KIB;

/** How much of each thing a table may have. Replies fit Discord's own limits with all of these reached at once. */
export const limits = {
  /** A pool as it is typed, and with everything added to it. */
  pool: 100,
  dice: 300,
  modifier: 50,
  name: 60,
  note: 200,
  about: 2000,
  speech: 2000,
  /** The most that one command takes of damage, successes, days, rounds or Fear. */
  amount: 1000,
  xp: 1_000_000,
  level: 10_000,
  /** One player's characters, and all the players'. */
  characters: 25,
  cast: 500,
  items: 200,
  stash: 500,
  quantity: 9999,
  gear: 10,
  effects: 25,
  savedRolls: 25,
  randomTables: 100,
  tableEntries: 1000,
  entryText: 500,
  /** The rolls in one piece of text, such as a table's entry. */
  diceInText: 5,
  tracks: 25,
  trackStates: 10,
  /** Once one command has this many events, tracks move untold and roll no table. */
  trackNews: 500,
  trackValue: 1_000_000,
  injuries: 100,
  tags: 10,
  /** A campaign's own sheet: its names, the length of each, and its highest score. */
  traits: 50,
  traitName: 30,
  score: 50,
  /** The campaign's notes, each member's own and those of them with a picture, a note's text, and who it is handed to. */
  notes: 2000,
  ownNotes: 100,
  ownPictures: 10,
  noteText: 3000,
  noteReaders: 50,
  npcs: 1000,
  encounters: 25,
  combatants: 50,
  reminderHours: 720,
  actions: 10,
  /** The most actions that Again rolls. To declare and roll more at once would hold other servers up. */
  rolledAgain: 200,
  goals: 10,
  /** Attackers times targets, in one command. */
  attacks: 100,
  /** Of each kind. */
  prompts: 1000,
  campaigns: 25,
  gms: 25,
  channels: 100,
  fileBytes: 10 * MIB,
  /** A picture or a campaign's file may be as large as Discord lets a member upload by default. */
  uploadBytes: 20 * MIB,
  /** What I send stays under that, even if Discord counts its 20 MB in millions. */
  exportBytes: 19 * MIB,
  randomTableBytes: 256 * KIB,
  /** Of an uploaded picture, which bounds the memory to decode it. A camera's "50 megapixels" may be 8,192 × 6,144. */
  megapixels: 51,
  /** All of a campaign's pictures, as stored: 300 of the largest handouts, and over 1,000 portraits. */
  pictureBytes: 160 * MIB,
  sheetBytes: 128 * KIB,
  /** Higher, so that a sheet from before there was a limit can still be moved. */
  importedSheetBytes: 512 * KIB,
  importedEncounterBytes: 4 * MIB,
} as const;

/**
 * A campaign's bytes as JSON, with `prompts` for each of their six kinds. They come to less than a file, so that its
 * export fits. One command may read and write every sheet, so `characters` also bounds how long it holds others up.
 */
export const budget = {
  characters: 2 * MIB,
  notes: 7 * MIB,
  /** More pictures than this go in files of their own. */
  pictures: 2 * MIB,
  encounters: 1.5 * MIB,
  prompts: 256 * KIB,
  tables: 256 * KIB,
  randomTables: 2.5 * MIB,
} as const;

/** What a picture is shrunk to: its longer side in pixels, and its bytes. */
export const pictureSizes = {
  portrait: { side: 256, bytes: 8 * KIB },
  handout: { side: 2560, bytes: 512 * KIB },
} as const;

export type PictureKind = keyof typeof pictureSizes;

export const sizeInWords = (bytes: number): string => (bytes < MIB ? `${bytes / KIB} KiB` : `${bytes / MIB} MiB`);

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? "");
