import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import { shotsInTurn } from "../../src/engine/match/turn.ts";
import type { BoardProps } from "../board/board-props.ts";
import { classic } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const salvo: VariantView = {
  ...classic,
  turnWords(props, turn, againstBot) {
    const { view, t } = props;
    const words = classic.turnWords(props, turn, againstBot);
    if (turn !== view.viewer) return words;
    const aside = view.moves.length < 2 ? t.status.salvoHelp : undefined;
    return { ...words, headline: t.status.yourSalvoTurn(shotsInTurn(view, turn)), aside };
  },
  loggedShots: (rules) => rules.lengths.length,
  controls: [{ render: TargetCount, inputs: countsOf }],
};

function countsOf({ view }: BoardProps): { chosen: number; needed: number } {
  const seat = sideOf(view.viewer);
  return { chosen: view.seas[opponentOf(seat)].targets?.length ?? 0, needed: shotsInTurn(view, seat) };
}

function TargetCount(props: BoardProps): JSX.Element {
  const { chosen, needed } = countsOf(props);
  return (
    <p id="aimed" data-full={chosen === needed ? "" : undefined}>
      {props.t.board.aimed(chosen, needed)}
    </p>
  );
}
