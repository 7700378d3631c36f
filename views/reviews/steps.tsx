import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedShot, Review } from "../../src/analysis/review.ts";
import { chargesOf } from "../../src/engine/match/charges.ts";
import { opponentOf, pairOf, type Seat, type Viewer } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { BoardProps } from "../board/board-props.ts";
import { Hulls } from "../board/hulls.tsx";
import { type StatusWords, shotEvent } from "../board/move-words.ts";
import { Readings } from "../board/readings.tsx";
import { changedCells, SeaCell } from "../board/sea.tsx";
import { FleetList, SideNote, seaName, seaPropsOf, shownSeats } from "../board/side.tsx";
import { statusWords } from "../board/status-words.ts";
import type { ReviewMessages } from "../messages/messages.ts";
import { type Frame, framesMarkup, type Position, stepPath } from "../ui/stepper.tsx";
import { variantViewOf } from "../variants/variant-views.ts";
import { reasonFor } from "./findings.ts";
import { HeatMap } from "./heat-map.tsx";
import { labelOf, nearSeat, nearWinning } from "./props.ts";
import { salvoWords } from "./salvo-words.ts";
import { GradeTag, GraphCursor } from "./summary.tsx";
import { withWeapons } from "./weapon-words.ts";

/** A finished match or hunt, at one of its steps. */
export interface StepsProps extends Omit<BoardProps, "t" | "actions"> {
  readonly t: ReviewMessages;
  /** The match before its first shot, and after each one. */
  readonly steps: readonly MatchView[];
  /** Without a review, the shots are shown with no grades and no odds. */
  readonly review: Review | undefined;
  /** Why there is no review, if it is not that the server was busy. */
  readonly whyUngraded?: string;
  readonly position: Position;
}

export function boardAt(props: StepsProps): BoardProps {
  return { ...props, view: props.steps[props.position.at] ?? props.view, isReplay: true, actions: () => ({}) };
}

/** A hunter has no fleet, and so no sea to show. */
export function seatsToShow(view: MatchView): Seat[] {
  return shownSeats(view).filter((seat) => view.seas[seat].shown !== "chart");
}

export function reviewFrames(props: StepsProps): string {
  return framesMarkup(props.steps.map((_, at) => frameOf({ ...props, position: { ...props.position, at } })));
}

function frameOf(props: StepsProps): Frame {
  const { steps, position } = props;
  const board = boardAt(props);
  const { view } = board;
  const before = steps[position.at - 1];
  const sides = seatsToShow(view).flatMap((seat) => {
    const side = { ...board, seat };
    const sea = seaPropsOf(side);
    const cells = before ? changedCells(before.seas[seat], sea.sea, view.rules.size) : [...sea.sea.chart.marks.keys()];
    const sank = before?.seas[seat].chart.sunk.length !== sea.sea.chart.sunk.length;
    const charged = before && chargesOf(before, seat) !== chargesOf(view, seat);
    const plate = [...(sank || charged ? [<SideNote {...side} />] : []), ...(sank ? [<FleetList {...side} />] : [])];
    const odds = <Odds {...props} seat={seat} />;
    const readings = variantOf(view.rules).weaponCosts ? [<Readings {...sea} />] : [];
    return [...cells.map((cell) => SeaCell({ of: sea, cell })), <Hulls {...sea} />, odds, ...readings, ...plate];
  });
  const cursor = <GraphCursor {...position} />;
  return [<Words {...props} />, <Grade {...props} />, <ShotLink {...props} />, cursor, ...sides];
}

function judged({ review, position }: StepsProps): JudgedShot | undefined {
  return review?.shots[position.at - 1];
}

/** The odds that the shooter could know as they chose this step's shot, over the sea that they fired at. */
export function Odds(props: StepsProps & { seat: Seat }): JSX.Element {
  const { view, seat } = props;
  const shot = judged(props);
  const shown = shot && opponentOf(shot.seat) === seat ? { heat: shot.heat, best: shot.best } : {};
  return <HeatMap id={`${seaName(view, seat)}-heat`} size={view.rules.size} {...shown} />;
}

export function Words(props: StepsProps): JSX.Element {
  const { steps, position } = props;
  const board = boardAt(props);
  const { headline, detail } = stepWords(board, props);
  const endsMove = steps[position.at]?.moves.length !== steps[position.at + 1]?.moves.length;
  const salvo = endsMove ? salvoWords(board, board.view.moves.at(-1)) : "";
  return (
    <div id="shot-words">
      <h1 tabindex={-1}>{headline}</h1>
      <p>{salvo ? `${detail} ${salvo}` : detail}</p>
    </div>
  );
}

function stepWords(board: BoardProps, { position: { at, last }, t }: StepsProps): StatusWords {
  const { view } = board;
  const isHunt = seatsToShow(view).length === 1;
  const event = withWeapons(eventOf(board, view.viewer), { view, t });
  if (at === 0) return { headline: t.review.start(last), detail: isHunt ? "" : event };
  if (at < last || isHunt) return { headline: t.review.shot(at, last), detail: event };
  const end = statusWords(board);
  const detail = view.result?.reason === "sunk" ? withWeapons(end.detail, { view, t }) : `${event} ${end.detail}`;
  return { ...end, detail };
}

/** What has just happened, as the status told it while the match was running. */
export function eventOf({ view, ...board }: BoardProps, viewer: Viewer): string {
  const seas = viewer === view.viewer ? view.seas : pairOf((seat) => ({ ...view.seas[seat], shown: "chart" as const }));
  // A salvo is shown one shot at a time, so only the latest shot is described.
  const props = { ...board, view: { ...view, viewer, seas } };
  const move = view.moves.findLast(({ shots }) => shots.length > 0);
  return shotEvent(props, view.first ?? 0, move, variantViewOf(view.rules).youSank);
}

/** How good this step's shot was, and why. Before the first shot it says how to read the map. */
export function Grade(props: StepsProps): JSX.Element {
  const { review, position, t, whyUngraded = t.review.busy.detail } = props;
  const shot = judged(props);
  if (!shot || !review) return <div id="shot-grade">{review ? t.review.howToRead : whyUngraded}</div>;
  const reviewed = { ...props, review };
  const chance = nearWinning(reviewed)[position.at];
  return (
    <div id="shot-grade">
      <GradeTag shot={shot} t={t} /> {shot.author === "clock" && <span class="tag">{t.review.byClock}</span>}{" "}
      {reasonFor(shot, reviewed)}{" "}
      {chance !== undefined && <small>{t.review.winningAfter(labelOf(reviewed, nearSeat(reviewed)), chance)}</small>}
    </div>
  );
}

export function ShotLink({ position, t }: StepsProps): JSX.Element {
  return (
    <a id="shot-link" class="button" href={stepPath(position, position.at)} data-copied={t.review.linkCopied}>
      {t.review.link}
    </a>
  );
}
