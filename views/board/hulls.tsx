import type { JSX } from "hono/jsx/jsx-runtime";
import { pointOf } from "../../src/engine/board/cell.ts";
import { isSunk } from "../../src/engine/board/chart.ts";
import { type Rules, type ShipKind, shipKind } from "../../src/engine/board/rules.ts";
import { covers, type Ship } from "../../src/engine/board/ship.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import type { SeaSkin, ShownCosmetic } from "./cosmetics.tsx";
import { hullTransform, UNIT } from "./hull-geometry.ts";

/** What a sea's cells are for. Only `show` has no buttons. */
export type SeaUse = "show" | "fire" | "place";

interface HullsProps {
  readonly name: string;
  readonly sea: SeaView;
  readonly rules: Rules;
  readonly skin?: SeaSkin;
  /** A sea for placing also gets its layout as data, for the enhancer. */
  readonly use?: SeaUse;
}

/** The ships that the viewer knows of, drawn under a sea's cells. */
export function Hulls({ name, sea, rules, skin, use }: HullsProps): JSX.Element {
  const { size, noTouch } = rules;
  const known = sea.shown === "chart" ? sea.chart.sunk : sea.fleet.map((ship, index) => ({ index, ship }));
  const layout =
    use === "place" && sea.shown === "own" ? JSON.stringify({ size, noTouch, fleet: sea.fleet }) : undefined;
  return (
    <svg
      id={`${name}-hulls`}
      class="hulls"
      viewBox={`0 0 ${size * UNIT} ${size * UNIT}`}
      aria-hidden="true"
      data-layout={layout}
    >
      {known.map(({ index, ship }) => {
        const sunk = isSunk(sea.chart, index);
        const href = hullHref(shipKind(rules, index), skin?.fleet);
        // A wreck is drawn over a wider copy of itself, which makes its bright edge. WebKit ignores a filter here.
        return (
          <g id={`${name}-ship-${index}`} class={sunk ? "hull wreck" : "hull"} transform={hullTransform(ship)}>
            {sunk && <use href={href} class="edge" />}
            <use href={href} />
            {sunk && isSinking(sea, ship, size) && <use href={href} class="sinking" />}
          </g>
        );
      })}
    </svg>
  );
}

/** A sunk ship is drawn going down until the shooter's next move. */
export function isSinking({ last }: SeaView, ship: Ship, size: number): boolean {
  return last.some((cell) => covers(ship, pointOf(cell, size)));
}

function hullHref(kind: ShipKind, fleet: ShownCosmetic | undefined): string {
  return `${fleet?.url ?? ""}#hull-${kind}`;
}

export function ShipIcon({
  kind,
  length,
  fleet,
}: {
  kind: ShipKind;
  length: number;
  fleet?: ShownCosmetic;
}): JSX.Element {
  return (
    <svg
      class="ship-icon"
      viewBox={`${-UNIT / 2} -16 ${length * UNIT} 32`}
      width={length * UNIT}
      height="32"
      aria-hidden="true"
    >
      <use href={hullHref(kind, fleet)} />
    </svg>
  );
}
