import { bestOutcome } from "../../src/engine/board/chart.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import type { StatusWords } from "../board/move-words.ts";
import { statusWords } from "../board/status-words.ts";
import type { DeviceMessages } from "../messages/messages.ts";
import type { GameView } from "./props.ts";
import { namesOf } from "./scoreboard.tsx";

/** Whether, in a two-player game, the player with the device has fired and has yet to press End turn. */
export function awaitsEndTurn({ view, score, holder, covered }: GameView): boolean {
  return "names" in score && !covered && view.turn !== null && view.turn !== holder;
}

export function gameWords(game: GameView, t: DeviceMessages): StatusWords {
  const words = turnWords(game, t);
  return game.hint ? { headline: words.headline, detail: `${game.hint.words} ${t.device.hintTaken}` } : words;
}

/** Two people share the screen, so the status uses a name instead of "you" wherever that could be unclear. */
function turnWords(game: GameView, t: DeviceMessages): StatusWords {
  const { view, score, holder, covered } = game;
  if (covered) return { headline: t.device.pass, detail: t.device.passDetail };
  const names = namesOf(score, t);
  const words = statusWords({ view, names, t }, "level" in score);
  if ("level" in score) return words;

  const name = names[holder];
  if (view.phase === "placing")
    return { headline: t.device.places(name), detail: t.device.lookAway(names[opponentOf(holder)]) };
  // The player with the device is not always the winner, since a duel can be lost or drawn by the last shot.
  if (view.result?.winner === holder) return { ...words, headline: t.status.winner(name) };
  if (view.result) return statusWords({ view: { ...view, viewer: "spectator" }, names, t });
  const shots = awaitsEndTurn(game) && view.moves.at(-1)?.shots;
  return { ...words, headline: shots ? t.device.outcomes[bestOutcome(shots)] : t.status.theirTurn(name) };
}
