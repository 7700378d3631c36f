import { pointOf } from "../../engine/cell.ts";
import { placingRefusal, type Refusal } from "../../engine/match.ts";
import { type NotationRefusal, parseCell, parseFleet } from "../../engine/notation.ts";
import { heldOver, obstacle, turned, withShip } from "../../engine/placement.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Fleet } from "../../engine/ship.ts";
import { randomFleet } from "../../engine/shuffle.ts";
import { type OnlineMatch, withFlags } from "./online-match.ts";
import { type Moment, step } from "./steps.ts";

export type PlacingCommand =
  | { readonly type: "shuffle" }
  | { readonly type: "set-fleet"; readonly text: string }
  | { readonly type: "move-ship"; readonly ship: number | undefined; readonly cell: string }
  | { readonly type: "rotate-ship"; readonly ship: number };

export type PlacingRefusal = Refusal | NotationRefusal | { readonly reason: "no-ship-picked" | "no-room-to-turn" };

export function rearrange(
  online: OnlineMatch,
  seat: Seat,
  command: PlacingCommand,
  { now, random }: Moment,
): Result<OnlineMatch, PlacingRefusal> {
  const { match, flags } = online;
  const refusal = placingRefusal(match, seat);
  if (refusal) return refuse(refusal);
  const ships = layoutFor(command, match.rules, match.seas[seat].fleet, random);
  if (!ships.ok) return ships;
  return step(
    withFlags(online, seat, { edits: flags[seat].edits + 1 }),
    { type: "place", seat, ships: ships.value },
    now,
  );
}

function layoutFor(command: PlacingCommand, rules: Rules, fleet: Fleet, random: Random): Result<Fleet, PlacingRefusal> {
  if (command.type === "shuffle") return accept(randomFleet(rules, random));
  if (command.type === "set-fleet") return parseFleet(command.text, rules);

  const index = command.ship ?? -1;
  const ship = fleet[index];
  if (!ship) return refuse({ reason: "no-ship-picked" });
  if (command.type === "rotate-ship") {
    const spot = turned(rules, fleet, index, 0);
    return spot ? accept(withShip(fleet, index, spot)) : refuse({ reason: "no-room-to-turn" });
  }
  const cell = parseCell(command.cell, rules.size);
  if (!cell.ok) return cell;
  const spot = heldOver(rules.size, ship, 0, pointOf(cell.value, rules.size));
  const found = obstacle(rules, fleet, index, spot);
  return found ? refuse(found) : accept(withShip(fleet, index, spot));
}
