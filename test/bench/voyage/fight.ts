import { starsEarned } from "../../../src/analysis/goals.ts";
import type { CaptainId } from "../../../src/bots/bot.ts";
import { CAPTAINS } from "../../../src/bots/captains/captains.ts";
import { answerOnline, onlineFleet } from "../../../src/bots/online.ts";
import { apply, type Command, drawSeat } from "../../../src/engine/match/match.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { begunMatch } from "../../../src/engine/match/start.ts";
import { turnOf } from "../../../src/engine/match/turn.ts";
import { below, seeded } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";
import type { Player } from "./players.ts";

/** Plays one whole fight through the engine, against a captain who knows nothing of the player. */
export function fight(bot: CaptainId, player: Player, seed: number) {
  const captain = CAPTAINS[bot];
  const random = seeded(seed);
  let match = begunMatch(captain.rules, random, onlineFleet(bot, captain.rules, random, []));
  const play = (command: Command) => {
    match = unwrap(apply(match, command));
  };
  if (match.phase === "placing") {
    play({ type: "place", seat: 0, ships: player.hide(captain, random) });
    play({ type: "ready", seat: 0, draw: drawSeat(random) });
  }
  for (let seat = match.turn; seat !== null; seat = match.turn) {
    const turn = turnOf(match, seat);
    const attack =
      seat === 0
        ? player.fire(captain, turn, random)
        : answerOnline({ ...turn, bot, history: [], seed: below(2 ** 32, random) });
    play({ type: "fire", seat, ...attack, turn: match.moves.length, at: 0, author: "player" });
  }
  return { match, stars: starsEarned(captain, viewFor(match, 0)) };
}
