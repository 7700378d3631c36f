import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName, pointOf } from "../../src/engine/board/cell.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { UNIT } from "./hull-geometry.ts";

interface ReadingsProps {
  readonly name: string;
  readonly sea: SeaView;
  readonly rules: Rules;
  readonly t: Pick<BoardMessages, "weapons">;
}

/** Each sonar's square, with the number of its ship cells that are still unhit. */
export function Readings({ name, sea, rules: { size }, t }: ReadingsProps): JSX.Element {
  const { readings = [] } = sea.chart;
  const words = readings.map(({ centre, unhit }) => t.weapons.reading(cellName(centre, size), unhit)).join(" ");
  return (
    <svg
      id={`${name}-readings`}
      class="readings"
      viewBox={`0 0 ${size * UNIT} ${size * UNIT}`}
      role="img"
      aria-label={words}
      aria-hidden={words === ""}
    >
      {readings.map(({ centre, unhit }) => {
        const { column, row } = pointOf(centre, size);
        return (
          <g
            id={`${name}-sonar-${centre}`}
            class={unhit === 0 ? "empty" : undefined}
            transform={`translate(${(column + 0.5) * UNIT} ${(row + 0.5) * UNIT})`}
          >
            <rect x={-1.45 * UNIT} y={-1.45 * UNIT} width={2.9 * UNIT} height={2.9 * UNIT} rx="8" />
            <circle r="8" />
            <text y="4">{unhit}</text>
          </g>
        );
      })}
    </svg>
  );
}
