import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each of up to 256 colours. */
  readonly palette: Buffer;
  /** One index into the palette per pixel, in reading order. */
  readonly pixels: Buffer;
}

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);

export async function encodePng({ width, height, palette, pixels }: Bitmap): Promise<Uint8Array<ArrayBuffer>> {
  // Each line begins with its filter, which is none.
  const lines = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) pixels.copy(lines, y * (width + 1) + 1, y * width, (y + 1) * width);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(width), word(height), EIGHT_BIT_PALETTE])),
    chunk("PLTE", palette),
    chunk("IDAT", await promisify(deflate)(lines)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
