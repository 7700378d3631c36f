import { inflateSync } from "node:zlib";
import type { FaceId } from "../../../views/board/face.tsx";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "../../../views/layout/preview-tags.tsx";
import { isOnSea, type Point, pointOf } from "../../engine/board/cell.ts";
import type { Chart } from "../../engine/board/chart.ts";
import { type Rules, shipKind } from "../../engine/board/rules.ts";
import { covers } from "../../engine/board/ship.ts";
import { shotsBy } from "../../engine/match/public-state.ts";
import { opponentOf, type Pair, pairOf, SEATS } from "../../engine/match/seat.ts";
import type { MatchView } from "../../engine/match/view.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import type { Bitmap } from "./png.ts";
import sheet from "./sheet.json" with { type: "json" };
import {
  type Backdrop,
  CELL_SIDE,
  COUNT_MIDDLES,
  FACE_LEFTS,
  MARKS_ROW,
  PANELS,
  type Panel,
  SAMPLE_MARKS,
  SAMPLE_RULES,
  SEA_LEFTS,
  SEA_TOP,
  SPRITE_HEIGHT,
  SPRITE_TOP,
} from "./sheet-plan.ts";

export interface Pictures {
  poster(panel: "site" | "room"): Bitmap;
  /**
   * Draws each side's face, number of shots and chart, and the result if the view has one. It reads no fleet, so it
   * never shows a ship that is afloat, whoever's view it is given.
   */
  match(view: MatchView, faces: Pair<FaceId>): Bitmap;
}

/** A cell among the samples. */
interface Sample extends Point {
  readonly down?: boolean;
}

const AREA = PREVIEW_WIDTH * PREVIEW_HEIGHT;

export function createPictures(): Pictures {
  const palette = Buffer.from(sheet.palette, "base64");
  const panelOf = (panel: Panel): Buffer => unpack(sheet.panels[PANELS.indexOf(panel)], AREA);
  const bitmapOf = (pixels: Buffer): Bitmap => ({ width: PREVIEW_WIDTH, height: PREVIEW_HEIGHT, palette, pixels });
  const samples = panelOf("samples");

  return {
    poster: (panel) => bitmapOf(panelOf(panel)),
    match(view, faces) {
      const { rules, seas } = view;
      // A smaller sea lies in the middle of the drawn one, inside a frame.
      const margin = Math.floor((SAMPLE_RULES.size - rules.size) / 2);
      if (margin < 0) return bitmapOf(panelOf("site"));
      const pixels = panelOf(backdropOf(view));
      const counts = shotCounts(view);
      for (const seat of SEATS) {
        paste(faceSprite(faces[seat]), pixels, FACE_LEFTS[seat]);
        pasteCount(counts[seat], pixels, COUNT_MIDDLES[seat]);
        // As on the match's page, a fleet that nobody placed goes with the side that hunted it.
        const { chart, last } = seas[variantOf(rules).hasPlacing ? seat : opponentOf(seat)];
        frame(pixels, SEA_LEFTS[seat], margin, rules.size);
        chart.marks.forEach((mark, cell) => {
          const point = pointOf(cell, rules.size);
          const corner = cornerOf({ column: point.column + margin, row: point.row + margin }, SEA_LEFTS[seat]);
          if (mark !== "unknown") stamp(samples, wreckAt(rules, chart, point) ?? markSample(mark), pixels, corner);
          if (last.includes(cell)) stamp(samples, markSample("last"), pixels, corner);
        });
      }
      return bitmapOf(pixels);
    },
  };
}

/** A running duel's moves have no shots in them, so its counts come from the tallies. */
export function shotCounts(view: MatchView): Pair<number> {
  return pairOf((seat) => view.tallies?.[seat].shots ?? shotsBy(view, seat).length);
}

function backdropOf({ result }: MatchView): Backdrop {
  if (!result) return "undecided";
  if (result.winner === null) return result.reason === "sunk" ? "drawn" : "undecided";
  return result.winner === 0 ? "first" : "second";
}

function unpack(packed: string | undefined, chunkSize = SPRITE_HEIGHT ** 2): Buffer {
  return inflateSync(Buffer.from(packed ?? "", "base64"), { chunkSize });
}

function faceSprite(id: FaceId): Buffer {
  return unpack(typeof id === "number" ? sheet.crests[id % sheet.crests.length] : sheet.portraits[id ?? "unknown"]);
}

function pasteCount(count: number, pixels: Buffer, middle: number): void {
  const sprites = [sheet.sight, ...[...String(count)].map((digit) => sheet.digits[Number(digit)])].map((packed) =>
    unpack(packed),
  );
  let left = middle - Math.round(sprites.reduce((sum, sprite) => sum + widthOf(sprite), 0) / 2);
  for (const sprite of sprites) {
    paste(sprite, pixels, left);
    left += widthOf(sprite);
  }
}

function widthOf(sprite: Buffer): number {
  return sprite.length / SPRITE_HEIGHT;
}

/** Copies a sprite to a plate. It was drawn on the plate's colour, which its first pixel has, and that is left out. */
function paste(sprite: Buffer, pixels: Buffer, left: number): void {
  const width = widthOf(sprite);
  for (let y = 0; y < SPRITE_HEIGHT; y++) {
    for (let x = 0; x < width; x++) {
      const colour = sprite[y * width + x] ?? 0;
      if (colour !== sprite[0]) pixels[(SPRITE_TOP + y) * PREVIEW_WIDTH + left + x] = colour;
    }
  }
}

/** Paints the drawn cells that lie outside a smaller sea in the plates' colour. */
function frame(pixels: Buffer, seaLeft: number, margin: number, size: number): void {
  const [plateColour = 0] = unpack(sheet.sight);
  for (let cell = 0; cell < SAMPLE_RULES.size ** 2; cell++) {
    const { column, row } = pointOf(cell, SAMPLE_RULES.size);
    if (isOnSea({ column: column - margin, row: row - margin }, size)) continue;
    for (let y = 0, at = cornerOf({ column, row }, seaLeft); y < CELL_SIDE; y++, at += PREVIEW_WIDTH) {
      pixels.fill(plateColour, at, at + CELL_SIDE);
    }
  }
}

function markSample(mark: (typeof SAMPLE_MARKS)[number]): Sample {
  return { column: SAMPLE_MARKS.indexOf(mark), row: MARKS_ROW };
}

/** Returns the sample of the hull at that point, if a sunk ship lies there and the sheet has that kind of ship. */
function wreckAt(rules: Rules, chart: Chart, point: Point): Sample | undefined {
  const sunk = chart.sunk.find(({ ship }) => covers(ship, point));
  if (!sunk) return undefined;
  const { ship, index } = sunk;
  const row = SAMPLE_RULES.lengths.findIndex(
    (length, at) => length === ship.length && shipKind(SAMPLE_RULES, at) === shipKind(rules, index),
  );
  return row < 0 ? undefined : { row, column: point.column - ship.column + point.row - ship.row, down: ship.down };
}

function cornerOf({ column, row }: Point, seaLeft: number): number {
  return (SEA_TOP + row * CELL_SIDE) * PREVIEW_WIDTH + seaLeft + column * CELL_SIDE;
}

/** Copies the pixels in which a sample differs from blank water. */
function stamp(samples: Buffer, sample: Sample, pixels: Buffer, corner: number): void {
  const from = cornerOf(sample, SEA_LEFTS[0]);
  const blank = cornerOf(markSample("unknown"), SEA_LEFTS[0]);
  for (let y = 0; y < CELL_SIDE; y++) {
    for (let x = 0; x < CELL_SIDE; x++) {
      const offset = sample.down ? x * PREVIEW_WIDTH + y : y * PREVIEW_WIDTH + x;
      const colour = samples[from + offset] ?? 0;
      if (colour !== samples[blank + offset]) pixels[corner + y * PREVIEW_WIDTH + x] = colour;
    }
  }
}
