import { classicRules, ONLINE_SWITCHES, type Rules } from "../src/engine/board/rules.ts";
import { newSea, strike } from "../src/engine/board/sea.ts";
import type { SeaView } from "../src/engine/match/view.ts";
import { parseCell, parseFleet } from "../src/engine/notation/notation.ts";
import { unwrap } from "../src/engine/result.ts";

const FLEET = "J1-J5 E5-E8 B2-D2 A8-A10 I10-J10";
const SHOTS = "H3 G6 C7 I8 F9 C9 C2 C3 D2 E2 B2 E5 E6";

/** The chart on the site's link preview, played out by the engine so that it cannot break the rules. */
export function posterSea(): { sea: SeaView; rules: Rules } {
  const rules = classicRules(ONLINE_SWITCHES);
  const cells = SHOTS.split(" ").map((name) => unwrap(parseCell(name, rules.size)));
  const fleet = unwrap(parseFleet(FLEET, rules));
  const { chart } = cells.reduce((sea, cell) => unwrap(strike(rules, sea, cell)).sea, newSea(rules, fleet));
  return { sea: { shown: "chart", chart, last: cells.slice(-1) }, rules };
}
