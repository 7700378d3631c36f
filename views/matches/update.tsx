import type { JSX } from "hono/jsx/jsx-runtime";
import { SEATS } from "../../src/engine/match/seat.ts";
import type { OnlineView, SeatView } from "../../src/features/matches/index.ts";
import { canFire, logTexts, ShotLog } from "../board/battle.tsx";
import { boardParts, sinkingParts, turnFields, variantParts } from "../board/board-parts.tsx";
import { cellKey, changedCells, SeaCell } from "../board/sea.tsx";
import { seaPropsOf, shownSeats } from "../board/side.tsx";
import { Notice } from "../board/status.tsx";
import type { Messages } from "../messages/messages.ts";
import { FieldError } from "../ui/field-error.tsx";
import { outOfBand } from "../ui/out-of-band.ts";
import { ChanceBar, type Chances } from "./chances.tsx";
import { type Drawings, drawnOnce } from "./drawings.ts";
import { NextMatch } from "./ending.tsx";
import { hasControl, OnlineStatus, statusTexts } from "./online-status.tsx";
import { boardPropsOf, type OnlineProps } from "./props.ts";
import { Stage, stageLayout } from "./stage.tsx";
import { BotOffer } from "./waiting.tsx";
import { Watchers } from "./watchers.tsx";

/** The present state, which is right whatever the page showed before. */
export function wholeUpdate(props: OnlineProps): string {
  return statusUpdate(props) + stageUpdate(props);
}

export function statusUpdate(props: OnlineProps): string {
  return outOfBand([<OnlineStatus {...props} />]);
}

export function stageUpdate(props: OnlineProps): string {
  return outOfBand([<Stage {...props} />]);
}

/** Only the cells and lines that differ from an earlier view. */
export function updateSince(before: OnlineView, props: OnlineProps, drawings: Drawings = new Map()): string {
  if (stageLayout(before) !== stageLayout(props.online)) return wholeUpdate(props);
  const { online, t } = props;
  const { language } = t.site;
  const board = boardPropsOf(props);
  const { view } = board;
  const said = statusTexts(props, before.version, board);
  const status = (texts: readonly string[]): JSX.Element[] => [<OnlineStatus {...props} texts={texts} />];
  const seats = shownSeats(view);

  let cells = "";
  for (const seat of seats) {
    const sea = seaPropsOf({ ...board, seat });
    for (const cell of changedCells(before.match.seas[seat], sea.sea, view.rules.size)) {
      cells += drawnOnce(drawings, language + cellKey(sea, cell), [], () => [<SeaCell {...sea} cell={cell} />]);
    }
  }
  if (!isPlainShot(before, online) || hasControl(online) || seats.length === 0)
    return outOfBand(status(said)) + cells + outOfBand(changedParts(before, props));
  return (
    drawnOnce(drawings, `${language} status ${view.viewer} ${view.turn}`, said, status) +
    cells +
    drawnOnce(drawings, `turn ${canFire(board)} ${view.moves.length}`, [], () => turnFields(board)) +
    outOfBand([...sinkingParts(board), ...variantParts(board)]) +
    drawnOnce(drawings, `${language} log`, logTexts(board), (texts) => [<ShotLog {...board} texts={texts} />])
  );
}

export function watchersUpdate(count: number, t: Messages): string {
  return outOfBand([<Watchers count={count} t={t} />]);
}

export function chancesUpdate(chances: Chances | undefined, t: Messages): string {
  return outOfBand([<ChanceBar chances={chances} t={t} />]);
}

export function noticeUpdate(message: string): string {
  return outOfBand([<Notice message={message} />]);
}

export function fieldErrorUpdate(message: string): string {
  return outOfBand([<FieldError message={message} />]);
}

/** Most updates are one move and nothing else, so what it changes is known without drawing both views to compare. */
function isPlainShot(before: OnlineView, after: OnlineView): boolean {
  const inBattle = before.match.phase === "battle" && after.match.phase === "battle";
  if (!inBattle || after.match.moves.length !== before.match.moves.length + 1) return false;
  return SEATS.every((each) => looksTheSame(before.seats[each], after.seats[each]));
}

// A name or an outfit that is read afresh is a new object, and then the slower comparison decides.
function looksTheSame(one: SeatView, other: SeatView): boolean {
  return one.away === other.away && one.auto === other.auto && one.equippedIds === other.equippedIds;
}

function changedParts(before: OnlineView, props: OnlineProps): string[] {
  const earlier = partsOf({ ...props, online: before });
  return partsOf(props).filter((part, index) => part !== earlier[index]);
}

function partsOf(props: OnlineProps): string[] {
  const layout = stageLayout(props.online);
  if (layout === "waiting") return [String(<BotOffer {...props} />)];
  if (layout === "over") return [String(<NextMatch {...props} />)];
  return boardParts(boardPropsOf(props)).map(String);
}
