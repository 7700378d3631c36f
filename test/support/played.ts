import { chooseAttack } from "../../src/bots/levels.ts";
import { cellName } from "../../src/engine/board/cell.ts";
import { SEATS } from "../../src/engine/match/seat.ts";
import { turnOf } from "../../src/engine/match/turn.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
import { seeded } from "../../src/engine/random.ts";
import { unwrap } from "../../src/engine/result.ts";
import { decide } from "../../src/features/matches/model/decide.ts";
import { asOccupant, type OnlineMatch } from "../../src/features/matches/model/online-match.ts";
import { opened } from "../../src/features/matches/model/opening.ts";

const PLAYERS = [
  { id: "one", name: "Brave <Otter>", equippedIds: { effect: "bubbles", flag: "anchor" } },
  { id: "other", name: "Calm Heron", equippedIds: {} },
];
const CLOCKS = { placementSeconds: 60, shotSeconds: 30, absenceSeconds: 60 };

/** Every version of one online match, from the empty room to an offer of a rematch. It needs no database. */
export function playedOnline(rules, seed = 1): OnlineMatch[] {
  const moment = { now: 0, random: seeded(seed) };
  let online = opened(
    { id: "a".repeat(22), kind: "room", rules, clocks: CLOCKS, host: asOccupant(PLAYERS[0]) },
    moment,
  );
  const versions = [online];
  function play(command) {
    online = { ...unwrap(decide(online, command, moment)), version: online.version + 1 };
    versions.push(online);
  }

  play({ type: "join", player: PLAYERS[1] });
  for (const seat of online.match.phase === "placing" ? SEATS : []) {
    for (const type of ["shuffle", "ready"]) play({ type, playerId: PLAYERS[seat].id });
  }
  for (let seat = online.match.turn; seat !== null; seat = online.match.turn) {
    const made = online.match.moves.length;
    const playerId = PLAYERS[seat].id;
    const { weapon, cells } = chooseAttack("amateur", turnOf(online.match, seat), moment.random);
    const texts = weapon ? [aimText(cells, rules.size)] : cells.map((cell) => cellName(cell, rules.size));
    for (const cell of texts) play({ type: "fire", playerId, weapon, cell });
    if (online.match.moves.length === made) play({ type: "fire", playerId, cell: "" });
  }
  play({ type: "rematch", playerId: PLAYERS[0].id });
  return versions;
}
