import type { JSX } from "hono/jsx/jsx-runtime";
import type { Judgement } from "../../src/analysis/grade.ts";
import { type Cell, cellAt, cellName, isOnSea, pointOf } from "../../src/engine/board/cell.ts";
import { isSunk } from "../../src/engine/board/chart.ts";
import { shipKind } from "../../src/engine/board/rules.ts";
import type { NamedPuzzle } from "../../src/features/training/index.ts";
import { ShipIcon } from "../board/hulls.tsx";
import { rulesWords } from "../board/rules-words.ts";
import { Sea } from "../board/sea.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { reasonForCell } from "../reviews/findings.ts";
import { HeatMap } from "../reviews/heat-map.tsx";
import { GradeTag } from "../reviews/summary.tsx";

interface PuzzleProps {
  readonly page: PageContext;
  readonly puzzle: NamedPuzzle;
  /** Whether the reader asked for a cell that cannot be fired at. */
  readonly refused?: boolean;
  readonly answer?: Judgement;
  /** The id of the reader's next puzzle. */
  readonly next?: string;
}

export function puzzlePath(id: string): string {
  return `/training/puzzles/${id}`;
}

/** An answer changes nothing, so the sea is a form that is sent with a GET. */
export function PuzzlePage(props: PuzzleProps): JSX.Element {
  const { page, puzzle, answer, refused } = props;
  const { t } = page;
  const { id, rules, chart } = puzzle;
  const sea = { shown: "chart", chart, last: answer ? [answer.cell] : [] } as const;
  return (
    <Layout
      page={page}
      title={t.site.title(t.training.puzzles)}
      scripts={["page.js", "puzzle.js"]}
      styles="training.css"
      atSea
    >
      <main id="puzzle">
        <header>
          <h1>{answer ? t.training.youChose(cellName(answer.cell, rules.size)) : t.training.ask}</h1>
          <p role={refused ? "alert" : undefined}>{refused ? t.training.notOpen : rulesWords(rules, t).join(" · ")}</p>
        </header>
        <form action={puzzlePath(id)} data-sea="enemy">
          <Sea name="enemy" sea={sea} rules={rules} t={t} use={answer ? "show" : "fire"}>
            {answer && <HeatMap id="odds" heat={answer.heat} best={answer.best} size={rules.size} />}
          </Sea>
        </form>
        <div class="card">{answer ? <Answer {...props} answer={answer} /> : <Question {...props} />}</div>
      </main>
    </Layout>
  );
}

function Question({ page: { t }, puzzle: { rules, chart } }: PuzzleProps): JSX.Element {
  const afloat = rules.lengths.map((length, index) => ({ length, index })).filter(({ index }) => !isSunk(chart, index));
  return (
    <>
      <p>{t.training.askDetail}</p>
      <b>{t.board.afloat(afloat.length)}</b>
      <ul class="fleet">
        {afloat.map(({ length, index }) => (
          <li>
            <ShipIcon kind={shipKind(rules, index)} length={length} />
            <span class="unseen">{t.board.shipLength(length)}</span>
          </li>
        ))}
      </ul>
      <a href="/training">{t.training.back}</a>
    </>
  );
}

function Answer({ page: { t }, puzzle, answer, next }: PuzzleProps & { answer: Judgement }): JSX.Element {
  const { id, rules, own, played } = puzzle;
  return (
    <>
      <p>
        <GradeTag shot={answer} t={t} /> {reasonForCell(answer, rules, t)}{" "}
        {t.training.why[whyBest(puzzle, answer.best)](cellName(answer.best, rules.size))}{" "}
        {(own ? t.training.youPlayed : t.training.botPlayed)(cellName(played, rules.size))}
      </p>
      <div class="steps">
        <a class="button primary" href={next ? puzzlePath(next) : "/training"}>
          {next ? t.training.nextPuzzle : t.training.back}
        </a>
        <a class="button" href={puzzlePath(id)}>
          {t.review.again}
        </a>
        {next && (
          <a class="button" href="/training">
            {t.training.back}
          </a>
        )}
      </div>
    </>
  );
}

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

function whyBest({ chart, rules: { size } }: NamedPuzzle, best: Cell): "line" | "beside" | "room" {
  const { column, row } = pointOf(best, size);
  const hasHitsUpTo = (distances: number[]): boolean =>
    DIRECTIONS.some(([across, down]) =>
      distances
        .map((distance) => ({ column: column + across * distance, row: row + down * distance }))
        .every((point) => isOnSea(point, size) && chart.marks[cellAt(point, size)] === "hit"),
    );
  return hasHitsUpTo([1, 2]) ? "line" : hasHitsUpTo([1]) ? "beside" : "room";
}
