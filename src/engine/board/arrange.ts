import { type NotationRefusal, parseCell, parseFleet } from "../notation/notation.ts";
import type { Random } from "../random.ts";
import { accept, type Result, refuse } from "../result.ts";
import { pointOf } from "./cell.ts";
import { type FleetRefusal, heldOver, obstacle, turned, withShip } from "./placement.ts";
import type { Rules } from "./rules.ts";
import type { Fleet } from "./ship.ts";
import { randomFleet } from "./shuffle.ts";

export type PlacingCommand =
  | { readonly type: "shuffle" }
  | { readonly type: "set-fleet"; readonly text: string }
  | { readonly type: "move-ship"; readonly ship: number | undefined; readonly cell: string }
  | { readonly type: "rotate-ship"; readonly ship: number };

export type LayoutRefusal = FleetRefusal | NotationRefusal | { readonly reason: "no-ship-picked" | "no-room-to-turn" };

/** Applies a placing command to a fleet, and returns the new layout or a refusal. */
export function layoutFor(
  command: PlacingCommand,
  rules: Rules,
  fleet: Fleet,
  random: Random,
): Result<Fleet, LayoutRefusal> {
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
