/** The canvas draws a box for a character that it lacks and does not say so, so we read the fonts' own tables. */
import { inflateSync } from "node:zlib";

const WOFF_HEADER_BYTES = 44;
const WOFF_ENTRY_BYTES = 20;
const SEGMENT_FORMAT = 4;

/** The code points, up to U+FFFF, that a WOFF 1 font has glyphs for. */
export function coverage(woff: Buffer): number[] {
  const cmap = table(woff, "cmap");
  for (let record = 0; record < cmap.readUInt16BE(2); record++) {
    const subtable = cmap.subarray(cmap.readUInt32BE(8 + record * 8));
    if (subtable.readUInt16BE(0) === SEGMENT_FORMAT) return mappedPoints(subtable);
  }
  return [];
}

function table(woff: Buffer, tag: string): Buffer {
  for (let index = 0; index < woff.readUInt16BE(12); index++) {
    const entry = woff.subarray(WOFF_HEADER_BYTES + index * WOFF_ENTRY_BYTES);
    if (entry.toString("latin1", 0, 4) !== tag) continue;
    const offset = entry.readUInt32BE(4);
    const stored = woff.subarray(offset, offset + entry.readUInt32BE(8));
    return stored.length < entry.readUInt32BE(12) ? inflateSync(stored) : stored;
  }
  throw new Error(`The font has no ${tag} table`);
}

/** OpenType's cmap format 4: parallel arrays of segment ends, starts, deltas and offsets. Glyph 0 is the box. */
function mappedPoints(subtable: Buffer): number[] {
  const arrayBytes = subtable.readUInt16BE(6);
  const points: number[] = [];
  for (let segment = 0; segment < arrayBytes; segment += 2) {
    const end = subtable.readUInt16BE(14 + segment);
    const start = subtable.readUInt16BE(16 + arrayBytes + segment);
    const offsetAt = 16 + 3 * arrayBytes + segment;
    const offset = subtable.readUInt16BE(offsetAt);
    for (let point = start; point <= end && point < 0xffff; point++) {
      if (offset === 0 || subtable.readUInt16BE(offsetAt + offset + 2 * (point - start)) !== 0) points.push(point);
    }
  }
  return points;
}
