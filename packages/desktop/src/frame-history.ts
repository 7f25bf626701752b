// Keeps a task's frames without a whole copy of each. Most differ from the one before in a few rows.
import type { Frame } from "@gui-agent/actions";

const BAND_ROWS = 16;

/** A frame's worth of pixels, and the bands that it was last filled from. */
type Sheet = { data: Uint8Array; bands: Uint8Array[] };

/** The one that was read last comes first. All histories share them, since fresh memory is slow to touch. */
let sheets: Sheet[] = [];

function assemble(bands: Uint8Array[], length: number): Uint8Array {
  const [latest, other] = sheets;
  if (latest?.bands === bands) return latest.data;
  const sheet = other?.data.length === length ? other : { data: new Uint8Array(length), bands: [] };
  const reshaped = sheet.bands[0]?.length !== bands[0].length;
  for (const [index, band] of bands.entries())
    if (reshaped || sheet.bands[index] !== band) sheet.data.set(band, index * bands[0].length);
  sheet.bands = bands;
  sheets = [sheet, latest];
  return sheet.data;
}

const frameOf = (width: number, height: number, bands: Uint8Array[]): Frame => ({
  width,
  height,
  get data() {
    return assemble(bands, width * height * 4);
  },
});

/**
 * Frames share the bands of rows in which they are equal. A whole copy for each would have the garbage collector go through
 * the heap every few ticks.
 */
export class FrameHistory {
  private bands: Uint8Array[] = [];

  /** The result may be kept. Its `data` may not: that lasts until the next `await`, or until two other frames are read. */
  keep({ width, height, data }: Frame): Frame {
    const size = BAND_ROWS * width * 4;
    const bands: Uint8Array[] = [];
    for (let start = 0; start < data.length; start += size) {
      const rows = data.subarray(start, start + size);
      const known = [this.bands[bands.length], bands.at(-1)].find((band) => band && Buffer.compare(band, rows) === 0);
      bands.push(known ?? new Uint8Array(rows));
    }
    this.bands = bands;
    return frameOf(width, height, bands);
  }
}
