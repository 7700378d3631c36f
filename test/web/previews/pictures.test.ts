import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { LEVELS } from "../../../src/bots/bot.ts";
import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import type { VariantId } from "../../../src/engine/variants/variants.ts";
import { createPictures } from "../../../src/web/previews/pictures.ts";
import type { Bitmap } from "../../../src/web/previews/png.ts";
import * as plan from "../../../src/web/previews/sheet-plan.ts";
import { crestCount, type FaceId } from "../../../views/board/face.tsx";
import { rulesOf } from "../../support/fleets.ts";
import { playedOnline } from "../../support/played.ts";

const pictures = createPictures();
const ended = (variant: VariantId) => viewFor(playedOnline(rulesOf(variant)).at(-1).match, "spectator");
const view = ended("classic");

function part({ pixels, width }: Bitmap, left: number, top: number, across: number, down: number) {
  const hash = createHash("sha256");
  for (let y = top; y < top + down; y++) hash.update(pixels.subarray(y * width + left, y * width + left + across));
  return hash.digest("hex");
}

function colourAt({ pixels, width, palette }: Bitmap, x: number, y: number) {
  const index = pixels[y * width + x];
  return Buffer.from(palette).toString("hex", index * 3, index * 3 + 3);
}

test("every bot and every crest has a face of its own, on its own side", () => {
  const faceIn = (faces: [FaceId, FaceId], seat: number) =>
    part(pictures.match(view, faces), plan.FACE_LEFTS[seat], plan.SPRITE_TOP, plan.SPRITE_HEIGHT, plan.SPRITE_HEIGHT);
  const ids = [undefined, ...LEVELS, ...Array(crestCount()).keys()];
  expect(new Set(ids.map((id) => faceIn([id, 0], 0))).size).toBe(ids.length);
  expect(faceIn([255, 0], 0)).toBe(faceIn([255 % crestCount(), "master"], 0));
  expect(faceIn([0, "master"], 1)).not.toBe(faceIn([0, 0], 1));
});

test("the winner alone is crowned, and a draw differs from a match that was never decided", () => {
  const results: (MatchResult | null)[] = [
    { reason: "sunk", winner: 0 },
    { reason: "left", winner: 1 },
    { reason: "sunk", winner: null },
    { reason: "abandoned", winner: null },
    null,
  ];
  const drawn = results.map((result) => pictures.match({ ...view, result }, [1, 2]));
  const crowned = (picture: Bitmap) =>
    plan.FACE_LEFTS.findIndex((left) => colourAt(picture, left + 36, plan.SPRITE_TOP - 20) === "ffd23f");
  expect(drawn.map(crowned)).toEqual([0, 1, -1, -1, -1]);
  const [, , draw, abandoned, running] = drawn.map((picture) => part(picture, 540, 0, 120, plan.SEA_TOP));
  expect(abandoned).toBe(running);
  expect(draw).not.toBe(running);
});

test("each side's plate shows its own number of shots", () => {
  const [shot] = view.moves[0].shots;
  function plateOf(seat: number, counts: number[]) {
    const moves = ([0, 1] as const).map((by) => ({ ...view.moves[0], seat: by, shots: Array(counts[by]).fill(shot) }));
    const picture = pictures.match({ ...view, moves }, [1, 2]);
    return part(picture, plan.COUNT_MIDDLES[seat] - 120, plan.SPRITE_TOP + 20, 240, plan.SPRITE_HEIGHT - 40);
  }
  expect(new Set(Array.from({ length: 101 }, (_, count) => plateOf(0, [count, 5]))).size).toBe(101);
  expect(plateOf(0, [36, 35])).toBe(plateOf(0, [36, 100]));
  expect(plateOf(1, [36, 35])).not.toBe(plateOf(1, [36, 100]));
});

test("the sea under a face is that side's own, but in a duel it is the one that the side hunted", () => {
  const seaUnder = (picture: Bitmap) => part(picture, plan.SEA_LEFTS[0], plan.SEA_TOP, 390, 390);
  const duel = ended("fair-duel");
  const swapped = { ...duel, rules: view.rules, seas: [duel.seas[1], duel.seas[0]] as const };
  expect(seaUnder(pictures.match(duel, [1, 2]))).toBe(seaUnder(pictures.match(swapped, [1, 2])));
});

test("a skirmish's smaller sea is drawn inside a frame", () => {
  const picture = pictures.match(ended("skirmish"), [1, 2]);
  const cells = (from: number, count: number) =>
    part(
      picture,
      plan.SEA_LEFTS[0] + from * plan.CELL_SIDE,
      plan.SEA_TOP + plan.CELL_SIDE,
      count * plan.CELL_SIDE,
      8 * plan.CELL_SIDE,
    );
  expect(colourAt(picture, plan.SEA_LEFTS[0] + 20, plan.SEA_TOP + 20)).toBe("0a1724");
  expect(cells(0, 1)).toBe(cells(9, 1));
  expect(cells(1, 4)).not.toBe(cells(5, 4));
});
