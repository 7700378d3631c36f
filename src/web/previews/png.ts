import { encode } from "fast-png";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each of up to 256 colours. */
  readonly palette: Uint8Array;
  /** One index into the palette per pixel, in reading order. */
  readonly pixels: Uint8Array;
}

/** It compresses in JavaScript, which would hold up shots, so the server calls it in a worker thread. */
export function encodePng({ width, height, palette, pixels }: Bitmap): Uint8Array {
  const colours = Array.from({ length: palette.length / 3 }, (_, at) => [...palette.subarray(at * 3, at * 3 + 3)]);
  // The library gives a view of a larger buffer, all of which would be sent to the server and kept in its cache.
  return encode({ width, height, data: pixels, channels: 1, palette: colours }).slice();
}
