/** Uploads that are as large as an import takes. */
import { call, injuries, releasedCampaign, sheet, times } from "./stored.js";

const ROOM = 10 * 2 ** 20 - 20_000;
/** For all of a file's sheets, less the defaults that reading them adds. */
const SHEETS = 3.9 * 2 ** 20;

export const filled = (part: string): string => part.repeat(ROOM / part.length);
export const json = (kind: string, body: string): string => `{"format":"sixfold-${kind}","version":1,${body}}`;
export const character = (body: string): string => json("character", `"character":{"name":"Big",${body}}`);

const campaign = (body: object): string => JSON.stringify({ ...releasedCampaign, encounters: [], ...body });

/** As many as there is room for. */
function most(make: (at: number) => object, room: number = SHEETS): object[] {
  return times(Math.floor(room / (JSON.stringify(make(99_999)).length + 1)), make);
}

const items = times(200, (at) => ({ name: `Item ${at}`, weight: 1, quantity: 1, bonus: 1, armor: 0 }));
const hero = (at: number, details?: object): object => sheet(`H${at}`, `${at + 1}`, details);

export const ladenCampaign = (): string => campaign({ characters: most((at) => hero(at, { items })) });

export const denseCampaign = (): string =>
  campaign({ characters: most((at) => hero(at, { injuries: injuries(1000, { dice: 0 }) }), 0.8 * SHEETS) });

export function calledCampaign(): string {
  const prompts = times(3000, (at) => call(at, "h0"));
  return campaign({ prompts, characters: most((at) => hero(at, { items })) });
}

/** Each item leaves out all that it may. */
export function sparseCampaign(): string {
  const bare = times(200, (at) => ({ name: at.toString(36) }));
  return campaign({ characters: times(1500, (at) => hero(at, { items: bare })) });
}

export const bestiary = (note: string = ""): string =>
  ["name,pool,health,tags,note", ...times(1000, (at) => `Beast ${at},5,6,"wolf, beast",${note}`)].join("\n");
