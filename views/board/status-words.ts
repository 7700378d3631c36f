import type { MatchResult } from "../../src/engine/match/public-state.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import { variantViewOf } from "../variants/variant-views.ts";
import type { StatusWords, WordsProps } from "./move-words.ts";

/** Says whose turn it is and what just happened, in a match that has begun. */
export function statusWords(props: WordsProps, againstBot = false): StatusWords {
  const { rules, result, turn } = props.view;
  if (result) return resultWords(props, result);
  return turn === null ? placingWords(props) : variantViewOf(rules).turnWords(props, turn, againstBot);
}

function placingWords({ view: { viewer, ready }, names, t: { status } }: WordsProps): StatusWords {
  if (viewer === "spectator") return { headline: status.bothPlacing, detail: status.versus(...names) };
  const opponent = opponentOf(viewer);
  if (ready[viewer]) return { headline: status.fleetReady, detail: status.waitingFor(names[opponent]) };
  const detail = ready[opponent] ? status.opponentReady : status.placeDetail;
  return { headline: status.place, detail: detail(names[opponent]) };
}

function resultWords(props: WordsProps, { reason, winner }: MatchResult): StatusWords {
  const { view, names } = props;
  const { status } = props.t;
  if (winner === null)
    return reason === "hits" ? { ...status.noWinner.sunk, detail: status.byHits } : status.noWinner[reason];
  const loser = opponentOf(winner);
  const won = view.viewer === winner;
  const lost = view.viewer === loser;
  const headline = won ? status.won : lost ? status.lost : status.winner(names[winner]);
  if (reason === "hits" || reason === "ruling")
    return { headline, detail: reason === "hits" ? status.byHits : status.byRuling };
  if (reason === "left") return { headline, detail: lost ? status.youLeft : status.theyLeft(names[loser]) };
  if (reason === "absent") return { headline, detail: lost ? status.youAbsent : status.theyAbsent(names[loser]) };
  return { headline, detail: variantViewOf(view.rules).victoryWords(props, winner) };
}
