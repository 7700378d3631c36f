import { shotsBy } from "../../src/engine/match/public-state.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import { moveEvent, ownSinking } from "../board/move-words.ts";
import type { VariantView } from "./variant-view.ts";

export const classic: VariantView = {
  turnWords(props, turn, againstBot) {
    const { view, names, t } = props;
    return {
      headline: turn === view.viewer ? t.status.yourTurn : t.status.theirTurn(names[turn]),
      recap: againstBot ? ownSinking(props) : undefined,
      detail: moveEvent(props, turn, view.moves.at(-1), classic.youSank),
    };
  },
  youSank: (t) => t.status.youSank,
  victoryWords({ view, names, t: { status } }, winner) {
    const shots = shotsBy(view, winner).length;
    if (view.viewer === winner) return status.youSankAll(shots);
    return (view.viewer === opponentOf(winner) ? status.theySankYourFleet : status.theySankAll)(names[winner], shots);
  },
  seaTitle({ view: { viewer }, names, t }, seat) {
    if (viewer === "spectator") return names[seat];
    return seat === viewer ? t.board.ownSea : t.board.enemySea;
  },
  loggedShots: () => 3,
  controls: [],
  panels: () => [],
  goal: (t) => t.rules.goal,
};
