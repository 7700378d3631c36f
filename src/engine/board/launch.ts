import { accept, type Result, refuse } from "../result.ts";
import { type Cell, pointOf } from "./cell.ts";
import { isOpen } from "./chart.ts";
import type { Rules } from "./rules.ts";
import { type Sea, type ShotRefusal, type Strikes, strikeAll } from "./sea.ts";
import { shipAt } from "./ship.ts";
import { areaOf, type Weapon } from "./weapons.ts";

export type LaunchRefusal = ShotRefusal | { readonly reason: "nothing-open" };

/** Uses a weapon on a sea. It knows nothing of turns or charges. Only a sonar gives a `reading`. */
export function launch(
  rules: Rules,
  sea: Sea,
  weapon: Weapon,
  cells: readonly Cell[],
): Result<Strikes & { readonly reading?: number }, LaunchRefusal> {
  const { fleet, chart } = sea;
  const area = areaOf(weapon, cells, rules.size);
  const open = area.filter((cell) => isOpen(chart, cell));
  if (open.length === 0) return refuse({ reason: area.length === 0 ? "no-such-cell" : "nothing-open" });
  const holdsShip = (cell: Cell): boolean => shipAt(fleet, pointOf(cell, rules.size)) >= 0;

  if (weapon === "barrage") return strikeAll(rules, sea, open);
  if (weapon === "torpedo") return strikeAll(rules, sea, open.slice(0, open.findIndex(holdsShip) + 1 || undefined));
  const [centre = 0] = cells;
  const reading = open.filter(holdsShip).length;
  const others = chart.readings?.filter((earlier) => earlier.centre !== centre) ?? [];
  const readings = [...others, { centre, unhit: reading }];
  return accept({ sea: { fleet, chart: { ...chart, readings } }, shots: [], reading });
}
