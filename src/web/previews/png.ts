import { encode } from "fast-png";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each of up to 256 colours. */
  readonly palette: Uint8Array;
  /** One index into the palette per pixel, in reading order. */
  readonly pixels: Uint8Array;
}

/** The library compresses in JavaScript, which would hold up shots, so the server calls this in a worker thread. */
export function encodePng({ width, height, palette, pixels }: Bitmap): Uint8Array {
  const colours = Array.from({ length: palette.length / 3 }, (_, at) => [...palette.subarray(at * 3, at * 3 + 3)]);
  // The library returns a view of a larger buffer. Copy it, or the whole buffer would be posted back and cached.
  return encode({ width, height, data: pixels, channels: 1, palette: colours }).slice();
}
