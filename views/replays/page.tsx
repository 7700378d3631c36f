import type { JSX } from "hono/jsx/jsx-runtime";
import { pairOf, type Viewer } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BoardProps } from "../board/board-props.ts";
import { Figures } from "../board/figures.tsx";
import { Hulls } from "../board/hulls.tsx";
import { type StatusWords, shotEvent } from "../board/move-words.ts";
import { changedCells, Sea, SeaCell } from "../board/sea.tsx";
import { FleetList, Side, SideNote, seaPropsOf, shownSeats } from "../board/side.tsx";
import { statusWords } from "../board/status-words.ts";
import { Layout, type PageContext } from "../layout/layout.tsx";
import { onlineWords } from "../matches/online-status.tsx";
import { matchPreview, replayPreview } from "../matches/previews.ts";
import { boardPropsOf, matchPath, type OnlineProps } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { salvoWords } from "../reviews/salvo-words.ts";
import { Radar } from "../ui/radar.tsx";
import { type Frame, framesMarkup, type Position, Stepper, stepPath, stepRefresh } from "../ui/stepper.tsx";
import { variantViewOf } from "../variants/variant-views.ts";

type MatchProps = OnlineProps & { readonly page: PageContext };

interface ReplayProps extends MatchProps {
  /** The match before its first shot, and after each one. */
  readonly steps: readonly MatchView[];
  readonly position: Position;
}

interface StepProps {
  readonly board: BoardProps;
  readonly position: Position;
  /** Whether this step's shot is the last of its move. */
  readonly endsMove: boolean;
  readonly t: Messages;
}

function stepAt(props: ReplayProps, at: number): StepProps {
  const { steps, position, t } = props;
  const ended = boardPropsOf(props);
  const endsMove = steps[at]?.moves.length !== steps[at + 1]?.moves.length;
  return { board: { ...ended, view: steps[at] ?? ended.view }, position: { ...position, at }, endsMove, t };
}

export function replayFrames(props: ReplayProps): string {
  return framesMarkup(props.steps.map((_, at) => frameOf(stepAt(props, at), props.steps[at - 1])));
}

export function ReplayPage(props: ReplayProps & { frames: string }): JSX.Element {
  const { page, online, frames, position, t } = props;
  const ended = boardPropsOf(props);
  const step = stepAt(props, position.at);
  const path = matchPath(online.id);
  return (
    <Layout
      page={page}
      title={t.site.title(t.replay.title(...ended.names))}
      scripts={["page.js", "replay.js"]}
      styles="replays.css"
      refresh={stepRefresh(position)}
      preview={replayPreview(props, position.at, eventOf(step.board, "spectator"))}
    >
      <main id="replay">
        <div class="bar">
          <div id="status" data-phase="over">
            <div class="emblem" />
            <div id="words" role="status" aria-atomic="true">
              <Words {...step} />
            </div>
          </div>
        </div>
        <div class="seas">
          {shownSeats(ended.view).map((seat) => (
            <Side {...step.board} seat={seat}>
              <Sea {...seaPropsOf({ ...step.board, seat })} />
              <FleetList {...step.board} seat={seat} />
            </Side>
          ))}
        </div>
        <Stepper position={position} frames={frames} label={t.replay.slider} t={t}>
          <Tally {...ended} />
        </Stepper>
        <section class="card summary">
          <Figures {...ended} />
          <nav aria-label={t.replay.more} data-copied={t.lobby.copied}>
            <a class="button" href={`${path}/review`}>
              {t.replay.review}
            </a>
            <ShotLink {...step} />
            <a class="button" href={`${path}/record`} download="">
              {t.replay.record}
            </a>
            <a class="button" href={path}>
              {t.replay.toMatch}
            </a>
          </nav>
        </section>
      </main>
    </Layout>
  );
}

function frameOf(step: StepProps, before: MatchView | undefined): Frame {
  const { view } = step.board;
  const sides = shownSeats(view).flatMap((seat) => {
    const side = { ...step.board, seat };
    const sea = seaPropsOf(side);
    const cells = before ? changedCells(before.seas[seat], sea.sea, view.rules.size) : [...sea.sea.chart.marks.keys()];
    const sank = before?.seas[seat].chart.sunk.length !== sea.sea.chart.sunk.length;
    const fleet = sank ? [<SideNote {...side} />, <FleetList {...side} />] : [];
    return [...cells.map((cell) => <SeaCell of={sea} cell={cell} />), <Hulls {...sea} />, ...fleet];
  });
  return [<Words {...step} />, <ShotLink {...step} />, ...sides];
}

function Words(step: StepProps): JSX.Element {
  const { headline, detail } = stepWords(step);
  const salvo = step.endsMove ? salvoWords(step.board, step.board.view.moves.at(-1)) : "";
  return (
    <div id="shot-words">
      <h1>{headline}</h1>
      <p>{salvo ? `${detail} ${salvo}` : detail}</p>
    </div>
  );
}

function stepWords({ board, position: { at, last }, t }: StepProps): StatusWords {
  const { view } = board;
  const event = eventOf(board, view.viewer);
  if (at === 0) return { headline: t.replay.start(last), detail: event };
  if (at < last) return { headline: t.replay.shot(at, last), detail: event };
  const end = statusWords(board);
  return view.result?.reason === "sunk" ? end : { ...end, detail: `${event} ${end.detail}` };
}

/** What has just happened, as the status told it while the match was running. */
function eventOf({ view, ...board }: BoardProps, viewer: Viewer): string {
  const seas = viewer === view.viewer ? view.seas : pairOf((seat) => ({ ...view.seas[seat], shown: "chart" as const }));
  // A replay shows a salvo one shot at a time, so only the latest shot is described.
  const props = { ...board, view: { ...view, viewer, seas } };
  return shotEvent(props, view.first ?? 0, view.moves.at(-1), variantViewOf(view.rules).youSank);
}

function ShotLink({ position, t }: StepProps): JSX.Element {
  return (
    <a id="shot-link" class="button" href={stepPath(position, position.at)}>
      {t.replay.link}
    </a>
  );
}

/** Marks the hits along the slider: those on the first sea above it, those on the second below, sinkings longer. */
function Tally({ view }: BoardProps): JSX.Element {
  const [upper] = shownSeats(view);
  const shots = view.moves.flatMap(({ seat, shots }) => shots.map(({ outcome }) => ({ seat, outcome })));
  const strokes = (wanted: "hit" | "sunk", length: number): string =>
    shots
      .map(({ seat, outcome }, index) =>
        outcome === wanted ? `M${index + 1} 0v${seat === upper ? "" : "-"}${length}` : "",
      )
      .join("");
  return (
    <svg class="tally" viewBox={`0 -22 ${shots.length} 44`} preserveAspectRatio="none" aria-hidden="true">
      <path d={strokes("hit", 8)} />
      <path class="sunk" d={strokes("sunk", 16)} />
    </svg>
  );
}

/** The page for a match that is still running, or that ended before a shot. It shows neither sea. */
export function NoReplayPage(props: MatchProps): JSX.Element {
  const { page, online, t } = props;
  const over = online.match.phase === "over";
  const words = over ? t.replay.noShots : t.replay.running;
  return (
    <Layout page={page} title={t.site.title(words.title)} preview={matchPreview(props)}>
      <main class="card scene alone">
        <Radar still={over} />
        <div>
          <h1>{words.title}</h1>
          <p>
            {words.detail} {over && onlineWords(props).detail}
          </p>
          <a class="button large primary" href={matchPath(online.id)}>
            {t.replay.toMatch}
          </a>
        </div>
      </main>
    </Layout>
  );
}
