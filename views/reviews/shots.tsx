import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import { opponentOf, type Pair, SEATS, type Seat } from "../../src/engine/match/seat.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import { Hulls } from "../board/hulls.tsx";
import { changedCells, Sea, SeaCell } from "../board/sea.tsx";
import { FleetList, type SideProps, seaName, seaPropsOf } from "../board/side.tsx";
import { type Frame, framesMarkup, type Position, Stepper } from "../ui/stepper.tsx";
import { isFault, reasonFor } from "./findings.ts";
import { HeatMap } from "./heat-map.tsx";
import { labelOf, nearSeat, nearWinning, type ReviewProps, whoIs } from "./props.ts";
import { salvoWords } from "./salvo-words.ts";
import { GradeTag, GraphCursor } from "./summary.tsx";

export interface ShotsProps extends ReviewProps {
  /** Both seas, as the shooter knew them at each step. */
  readonly steps: readonly Pair<SeaView>[];
  readonly position: Position;
  /** The result of `reviewFrames`, if the caller has cached it. */
  readonly frames?: string;
}

export function reviewFrames(props: ShotsProps): string {
  return framesMarkup(props.steps.map((_, at) => frameOf({ ...props, position: { ...props.position, at } })));
}

/** Every shot in turn. Both seas are in the page, and the one that has the heat map is shown. */
export function Shots(props: ShotsProps): JSX.Element {
  const { view, position, t, frames = reviewFrames(props) } = props;
  return (
    // With scripts off each step is a new page, and `autofocus` scrolls it to this section.
    <section id="shots-reviewed" aria-label={t.review.steps} tabindex={-1} autofocus={position.at > 0}>
      {SEATS.map((seat) => (
        <div class="side" data-sea={seaName(view, seat)}>
          <Sea {...seaPropsOf(sideAt(props, seat))}>
            <Odds {...props} seat={seat} />
          </Sea>
          <FleetList {...sideAt(props, seat)} />
        </div>
      ))}
      <div class="card" role="status" aria-atomic="true">
        <Words {...props} />
      </div>
      <Stepper position={position} frames={frames} label={t.review.slider} t={t}>
        <Faults {...props} />
      </Stepper>
    </section>
  );
}

function sideAt({ view, names, steps, position, t }: ShotsProps, seat: Seat): SideProps {
  return { view: { ...view, seas: steps[position.at] ?? view.seas }, names, t, seat, actions: () => ({}) };
}

function frameOf(props: ShotsProps): Frame {
  const { view, steps, position } = props;
  const sides = SEATS.flatMap((seat) => {
    const side = sideAt(props, seat);
    const sea = seaPropsOf(side);
    const before = steps[position.at - 1]?.[seat];
    const cells = before ? changedCells(before, sea.sea, view.rules.size) : [...sea.sea.chart.marks.keys()];
    const sank = before?.chart.sunk.length !== sea.sea.chart.sunk.length;
    const fleet = sank ? [<Hulls {...sea} />, <FleetList {...side} />] : [];
    return [...cells.map((cell) => <SeaCell of={sea} cell={cell} />), ...fleet, <Odds {...props} seat={seat} />];
  });
  return [<Words {...props} />, <GraphCursor {...position} />, ...sides];
}

function Odds({ view, review, position: { at }, seat }: ShotsProps & { seat: Seat }): JSX.Element {
  const shot = review.shots[Math.max(0, at - 1)];
  const shown = shot && opponentOf(shot.seat) === seat ? { heat: shot.heat, best: shot.best } : {};
  return <HeatMap id={`${seaName(view, seat)}-heat`} size={view.rules.size} {...shown} />;
}

function Words(props: ShotsProps): JSX.Element {
  const { view, review, position, t } = props;
  const shot = review.shots[position.at - 1];
  if (!shot) {
    return (
      <div id="shot-words">
        <h2>{t.review.start}</h2>
        <p>{t.review.howToRead}</p>
      </div>
    );
  }
  const salvo = review.shots[position.at]?.move === shot.move ? "" : salvoWords(props, view.moves[shot.move]);
  return (
    <div id="shot-words">
      <h2>{t.review.shot(position.at, position.last)}</h2>
      {shot.author === "clock" && <span class="tag">{t.review.byClock}</span>}
      <GradeTag shot={shot} t={t} />
      <p>
        <b>{t.review.fired(whoIs(props, shot.seat), cellName(shot.cell, view.rules.size), shot.outcome)}</b>{" "}
        {reasonFor(shot, props)}
      </p>
      {salvo && <p>{salvo}</p>}
      <p class="note">{t.review.winningAfter(labelOf(props, nearSeat(props)), nearWinning(props)[position.at] ?? 0)}</p>
    </div>
  );
}

/** Mistakes along the slider: the near side's above it, the other's below. */
function Faults(props: ShotsProps): JSX.Element {
  const { shots } = props.review;
  const strokes = shots.map((shot, index) =>
    isFault(shot) ? `M${index + 1} 0v${shot.seat === nearSeat(props) ? "-" : ""}12` : "",
  );
  return (
    <svg class="faults" viewBox={`0 -22 ${shots.length} 44`} preserveAspectRatio="none" aria-hidden="true">
      <path d={strokes.join("")} />
    </svg>
  );
}
