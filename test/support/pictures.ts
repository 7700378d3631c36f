import { createHash } from "node:crypto";
import { decode } from "fast-png";
import { FACE_LEFTS, SPRITE_HEIGHT, SPRITE_TOP } from "../../src/web/previews/sheet-plan.ts";

/** A digest of a match's picture, less the two crests, which differ between two runs of one story as in a page. */
export function withoutFaces(png: Uint8Array) {
  const { data, width, ...rest } = decode(png);
  for (let y = SPRITE_TOP; y < SPRITE_TOP + SPRITE_HEIGHT; y++) {
    for (const left of FACE_LEFTS) data.fill(0, y * width + left, y * width + left + SPRITE_HEIGHT);
  }
  return createHash("sha256").update(data).update(JSON.stringify(rest)).digest("hex");
}
