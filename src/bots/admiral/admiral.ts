import type { Rules } from "../../engine/board/rules.ts";
import { cellsOf, type Fleet } from "../../engine/board/ship.ts";
import type { Attack } from "../../engine/board/weapons.ts";
import type { Turn } from "../../engine/match/turn.ts";
import type { Random } from "../../engine/random.ts";
import { HIDING, wellHiddenFleet } from "../hiding.ts";
import { attackFrom } from "./attack.ts";
import { dossierOf } from "./dossier.ts";
import type { History } from "./history.ts";
import { exposureTo } from "./openings.ts";
import { everyShip, positionOf } from "./ships.ts";

/** A position that the player always finds with their first shot is less likely by a factor of e to this power. */
const WARINESS = 8;

/** The Admiral's whole move against the player whose history this is: a weapon, a shot or a salvo. */
export function admiralAttack(turn: Turn, random: Random, history: History): Attack {
  return attackFrom(dossierOf(history, turn.rules), turn, random);
}

/**
 * Hides as Master does, but away from where the player searches first. In a real match `random` must be a source that
 * nobody can predict.
 */
export function admiralFleet(rules: Rules, random: Random, history: History): Fleet {
  const exposureOf = exposureTo(history, rules.size);
  const safety = new Map(
    [...new Set(rules.lengths)]
      .flatMap((length) => everyShip(length, rules.size))
      .map((ship) => [positionOf(ship, rules.size), Math.exp(-WARINESS * exposureOf(cellsOf(ship, rules.size)))]),
  );
  return wellHiddenFleet(rules, random, (ship, size) => HIDING(ship, size) * (safety.get(positionOf(ship, size)) ?? 0));
}
