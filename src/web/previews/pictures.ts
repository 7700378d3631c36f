import { inflateSync } from "node:zlib";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "../../../views/layout/preview-tags.tsx";
import { type Point, pointOf } from "../../engine/board/cell.ts";
import type { Chart } from "../../engine/board/chart.ts";
import { type Rules, shipKind } from "../../engine/board/rules.ts";
import { covers } from "../../engine/board/ship.ts";
import { SEATS } from "../../engine/match/seat.ts";
import type { MatchView } from "../../engine/match/view.ts";
import type { Bitmap } from "./png.ts";
import sheet from "./sheet.json" with { type: "json" };
import {
  CELL_SIDE,
  MARKS_ROW,
  PANELS,
  type Panel,
  SAMPLE_MARKS,
  SAMPLE_RULES,
  SEA_LEFTS,
  SEA_TOP,
} from "./sheet-plan.ts";

export interface Pictures {
  poster(panel: "site" | "room"): Bitmap;
  /** Draws both charts. It reads no fleet, so it never shows a ship that is afloat, whoever's view it is given. */
  charts(view: MatchView): Bitmap;
}

/** A cell among the samples. */
interface Sample extends Point {
  readonly down?: boolean;
}

const AREA = PREVIEW_WIDTH * PREVIEW_HEIGHT;

export function createPictures(): Pictures {
  const palette = Buffer.from(sheet.palette, "base64");
  const panelOf = (panel: Panel): Buffer =>
    inflateSync(Buffer.from(sheet.panels[PANELS.indexOf(panel)] ?? "", "base64"), { chunkSize: AREA });
  const bitmapOf = (pixels: Buffer): Bitmap => ({ width: PREVIEW_WIDTH, height: PREVIEW_HEIGHT, palette, pixels });
  const samples = panelOf("samples");

  return {
    poster: (panel) => bitmapOf(panelOf(panel)),
    charts({ rules, seas }) {
      if (rules.size !== SAMPLE_RULES.size) return bitmapOf(panelOf("site"));
      const pixels = panelOf("charts");
      for (const seat of SEATS) {
        const { chart, last } = seas[seat];
        chart.marks.forEach((mark, cell) => {
          const point = pointOf(cell, rules.size);
          const corner = cornerOf(point, SEA_LEFTS[seat]);
          if (mark !== "unknown") stamp(samples, wreckAt(rules, chart, point) ?? markSample(mark), pixels, corner);
          if (last.includes(cell)) stamp(samples, markSample("last"), pixels, corner);
        });
      }
      return bitmapOf(pixels);
    },
  };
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
