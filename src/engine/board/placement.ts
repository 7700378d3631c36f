import { accept, type Result, refuse } from "../result.ts";
import { isOnSea, type Point } from "./cell.ts";
import type { Rules } from "./rules.ts";
import { distance, type Fleet, farEnd, pointAlong, type Ship, shipText } from "./ship.ts";

export type PlacementRules = Pick<Rules, "size" | "noTouch">;

export type Obstacle =
  | { readonly reason: "off-sea"; readonly part: string }
  | { readonly reason: "overlap" | "touch"; readonly part: string; readonly other: string };

export type FleetRefusal =
  | Obstacle
  | { readonly reason: "ship-count"; readonly found: number; readonly lengths: readonly number[] }
  | { readonly reason: "ship-length"; readonly part: string; readonly lengths: readonly number[] };

export function clashes({ noTouch }: PlacementRules, one: Ship, other: Ship): boolean {
  return distance(one, other) <= (noTouch ? 1 : 0);
}

/** Why `ship` cannot replace the fleet's ship number `index`, or undefined if it can. */
export function obstacle(rules: PlacementRules, fleet: Fleet, index: number, ship: Ship): Obstacle | undefined {
  const part = shipText(ship);
  if (!isOnSea(ship, rules.size) || !isOnSea(farEnd(ship), rules.size)) return { reason: "off-sea", part };
  const clashing = fleet.filter((other, at) => at !== index && clashes(rules, ship, other));
  const crossed = clashing.find((other) => distance(ship, other) === 0);
  const other = crossed ?? clashing[0];
  return other && { reason: crossed ? "overlap" : "touch", part, other: shipText(other) };
}

/** Makes a fleet of ships given in any order. Ships of one length keep the order they came in. */
export function checkFleet(rules: Rules, ships: readonly Ship[]): Result<Fleet, FleetRefusal> {
  const { lengths } = rules;
  if (ships.length !== lengths.length) return refuse({ reason: "ship-count", found: ships.length, lengths });
  const fleet: Ship[] = [];
  for (const ship of ships) {
    const index = lengths.findIndex((length, at) => length === ship.length && !fleet[at]);
    if (index < 0) return refuse({ reason: "ship-length", part: shipText(ship), lengths });
    const found = obstacle(rules, fleet, index, ship);
    if (found) return refuse(found);
    fleet[index] = ship;
  }
  return accept(fleet);
}

export function withShip(fleet: Fleet, index: number, ship: Ship): Fleet {
  return fleet.map((other, at) => (at === index ? ship : other));
}

/** The ship held by its cell number `grip`, with that cell over `point`, and pushed back inside the sea. */
export function heldOver(size: number, ship: Ship, grip: number, point: Point): Ship {
  const start = pointAlong({ ...ship, ...point }, -grip);
  const inside = (at: number, span: number): number => Math.max(0, Math.min(at, size - span));
  return {
    ...ship,
    column: inside(start.column, ship.down ? 1 : ship.length),
    row: inside(start.row, ship.down ? ship.length : 1),
  };
}

/** The ship turned about its cell number `pivot`, then slid to the nearest spot where it fits, if there is one. */
export function turned(rules: PlacementRules, fleet: Fleet, index: number, pivot: number): Ship | undefined {
  const ship = fleet[index];
  if (!ship) return undefined;
  const down = !ship.down;
  const wanted = pointAlong({ ...ship, ...pointAlong(ship, pivot), down }, -pivot);
  let nearest: Ship | undefined;
  let least = Infinity;
  for (let row = 0; row < rules.size; row++) {
    for (let column = 0; column < rules.size; column++) {
      const spot = { ...ship, column, row, down };
      const away = Math.hypot(column - wanted.column, row - wanted.row);
      if (away < least && !obstacle(rules, fleet, index, spot)) [nearest, least] = [spot, away];
    }
  }
  return nearest;
}
