import type { JSX } from "hono/jsx/jsx-runtime";

// In every fleet's sprite, the three --wreck colours override the usual ones to mark a sunk or misplaced ship.
const HULL = "var(--wreck-hull, var(--hull))";
const DECK = "var(--wreck-deck, var(--deck))";
const TRIM = "var(--wreck-trim, var(--trim))";

function Turret({ x, aft = false }: { x: number; aft?: boolean }): JSX.Element {
  return <path fill={DECK} d={`M${x} -5a5 5 0 1 0 .1 0zM${x - (aft ? 13 : 0)} -1.3v2.6h13v-2.6z`} />;
}

/** The hulls, seen from above with the bow to the right. A page that shows ships includes this once. */
export function HullSprite(): JSX.Element {
  return (
    <svg class="sprite" aria-hidden="true">
      <defs>
        <g id="hull-carrier">
          <path fill={HULL} d="M-15-11h34l8-4h86l10 4h36l17 6v10l-17 6H50l-8 4H4l-6-4h-13z" />
          <path stroke={DECK} stroke-width="1.6" stroke-dasharray="8 6" d="M-7 0h172" />
          <rect x="72" y="-13" width="30" height="7" rx="2" fill={DECK} />
          <path fill={DECK} d="M8 5l11 3.5L8 12l2.5-3.5zM24 5l11 3.5L24 12l2.5-3.5z" />
          <path fill={TRIM} d="M92-11.5h6v4h-6z" />
        </g>
        <g id="hull-cruiser">
          <path fill={HULL} d="M-10-12H98q26 1 38 12q-12 11-38 12H-10q-5 0-5-12t5-12z" />
          <rect x="26" y="-7" width="46" height="14" rx="4" fill={DECK} />
          <path fill={TRIM} d="M36-3a3 3 0 1 0 .1 0zM47-3a3 3 0 1 0 .1 0zM60-4.5h6v9h-6z" />
          <Turret x={8} aft />
          <Turret x={85} />
          <Turret x={107} />
        </g>
        <g id="hull-destroyer">
          <path fill={HULL} d="M-15-8l4-2.5H52Q80-9 97 0Q80 9 52 10.5h-63L-15 8z" />
          <path fill={DECK} d="M16-6h30l7 6-7 6H16z" />
          <path fill={TRIM} d="M22-3h5v6h-5zM32-3h5v6h-5z" />
          <circle cx="-1" r="6" fill="none" stroke={DECK} stroke-width="1.6" />
          <Turret x={66} />
        </g>
        <g id="hull-submarine">
          <path fill={HULL} d="M-12-2Q4-9 26-9h56a13 9 0 0 1 0 18H26Q4 9-12 2z" />
          <path fill={HULL} d="M-15-10l10 3v14l-10 3zM66-14l7 1v26l-7 1z" />
          <path stroke={TRIM} stroke-width="1.4" stroke-dasharray="3 3" d="M4 0h28" />
          <rect x="38" y="-4.5" width="25" height="9" rx="4.5" fill={DECK} />
          <circle cx="56" r="1.8" fill={TRIM} />
        </g>
        <g id="hull-patrol">
          <path fill={HULL} d="M-11-11h33q24 1 34 11q-10 10-34 11h-33q-3 0-3-3V-8q0-3 3-3z" />
          <path fill={DECK} d="M-1-6.5h19q6 6.5 0 13H-1z" />
          <path fill={TRIM} d="M13-4h3q3 4 0 8h-3z" />
          <Turret x={32} />
        </g>
        <g id="hull-launch">
          <path fill={HULL} d="M-13-9H0q11 1 17 9Q11 8 0 9h-13q-2 0-2-2V-7q0-2 2-2z" />
          <path fill={DECK} d="M-9-5H1q5 5 0 10H-9z" />
          <path fill={TRIM} d="M-2-3h2q2 3 0 6h-2z" />
        </g>
      </defs>
    </svg>
  );
}
