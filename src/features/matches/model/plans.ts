import type { Cell } from "../../../engine/board/cell.ts";
import { type ShotRefusal, shotRefusal } from "../../../engine/board/sea.ts";
import type { Refusal } from "../../../engine/match/match.ts";
import { opponentOf, type Seat } from "../../../engine/match/seat.ts";
import { type NotationRefusal, parseCell, parseCells } from "../../../engine/notation/notation.ts";
import { accept, type Result, refuse } from "../../../engine/result.ts";
import { allowsPlans, MOST_PLANNED, planOf, playsItself } from "./daily.ts";
import { type OnlineMatch, withFlags } from "./online-match.ts";
import { type Step, step, withTurnClock } from "./steps.ts";

export type PlanRefusal = { readonly reason: "no-plans" } | { readonly reason: "plan-too-long"; readonly most: number };

type Planned = Result<OnlineMatch, PlanRefusal | NotationRefusal | ShotRefusal | Refusal>;

/** Replaces the seat's plan with the typed cells. In the seat's own turn, the first is fired at once. */
export function typePlan(
  online: OnlineMatch,
  seat: Seat,
  text: string,
  turn: number | undefined,
  now: number,
): Planned {
  const { rules, moves } = online.match;
  const cells = parseCells(text, rules.size);
  if (!cells.ok) return cells;
  const firedSince = turn === undefined ? undefined : moves.slice(turn).find((move) => move.seat === seat);
  if (!firedSince) return setPlan(online, seat, [...new Set(cells.value)], now);
  // A plan that was sent twice must not begin again after its first shot.
  return firedSince.shots[0]?.cell === cells.value[0] ? accept(online) : refuse({ reason: "stale" });
}

/** Adds a pressed cell to the seat's plan, or takes it out. */
export function togglePlanned(online: OnlineMatch, seat: Seat, text: string, now: number): Planned {
  const cell = parseCell(text, online.match.rules.size);
  if (!cell.ok) return cell;
  const plan = planOf(online, seat);
  const others = plan.filter((other) => other !== cell.value);
  return setPlan(online, seat, others.length < plan.length ? others : [...plan, cell.value], now);
}

function setPlan(online: OnlineMatch, seat: Seat, plan: readonly Cell[], now: number): Planned {
  const { match, flags } = online;
  if (!allowsPlans(online)) return refuse({ reason: "no-plans" });
  if (match.phase !== "battle") return refuse({ reason: match.result ? "match-over" : "no-battle-yet" });
  if (plan.length > MOST_PLANNED) return refuse({ reason: "plan-too-long", most: MOST_PLANNED });
  for (const cell of plan) {
    const refusal = shotRefusal(match.rules, match.seas[opponentOf(seat)].chart, cell);
    if (refusal) return refuse(refusal);
  }
  if (match.turn === seat && plan.length > 0) return firePlanned(withFlags(online, seat, { plan }), seat, now);
  const edited = withFlags(online, seat, { plan, edits: flags[seat].edits + 1 });
  // If the plan is cleared just before it would have fired, the player gets a full turn's time.
  return accept(match.turn === seat && playsItself(online) ? withTurnClock(edited, now) : edited);
}

/** Fires the first open cell of the seat's plan, as the player's own shot. A hit ends the plan. */
export function firePlanned(online: OnlineMatch, seat: Seat, now: number): Step {
  const [cell = 0, ...later] = planOf(online, seat);
  const turn = online.match.moves.length;
  const shot = { type: "fire", seat, cells: [cell], turn, at: now, author: "player" } as const;
  const fired = step(withFlags(online, seat, { plan: [] }), shot, now);
  if (!fired.ok || later.length === 0) return fired;
  const missed = fired.value.match.moves.at(-1)?.shots[0]?.outcome === "miss";
  return accept(withFlags(fired.value, seat, missed ? { plan: later } : { planStoppedAt: turn }));
}
