/** Pictures are drawn in a worker thread, so the main thread never loads the drawing library or waits on it. */
import { Background } from "../../kit/background.js";
import type { Picture } from "./picture.js";

export type { CharacterCard, DieFace, LuckChart, OddsChart, Picture } from "./picture.js";

/** Long enough for a small, busy machine to load the library and the fonts before its first picture. */
const TIMEOUT_MS = 30_000;

const painter = new Background<Picture, Uint8Array>("ui/pictures/worker.js", TIMEOUT_MS);

/** The picture as a PNG. Rejects if it cannot be drawn, and the caller's text should then go without it. */
export function draw(picture: Picture): Promise<Uint8Array> {
  return painter.run(picture);
}
