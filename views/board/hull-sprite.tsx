import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";

// In every fleet's sprite, the three --wreck colours override the usual ones to mark a sunk or misplaced ship.
const hull = (colour: string): string => `var(--wreck-hull,${colour})`;
const deck = (colour: string): string => `var(--wreck-deck,${colour})`;
const trim = (colour: string): string => `var(--wreck-trim,${colour})`;

const WHITE = deck("#f4efe2");
const WOOD = hull("#d9b27c");
const STEEL = hull("#9db1c3");
const DARK = trim("#22364a");
const RED = trim("#e2472f");
const GLASS = trim("#3fa7d6");
const YELLOW = deck("#ffd23f");

/** A hull's outline, with foam around it. */
function Shell({ d, fill = STEEL }: { d: string; fill?: string }): JSX.Element {
  return (
    <>
      <path d={d} fill="none" stroke="var(--wreck-edge,#ffffff59)" stroke-width="5.5" />
      <path d={d} fill={fill} stroke={DARK} stroke-width="1.5" />
    </>
  );
}

function Cabin({ d }: { d: string }): JSX.Element {
  return <path d={d} fill={WHITE} stroke={DARK} stroke-width="1" />;
}

function Turret({ x, aft = false }: { x: number; aft?: boolean }): JSX.Element {
  return <use href="#turret" transform={`translate(${x})${aft ? " scale(-1 1)" : ""}`} />;
}

function Planks({ from, to }: { from: number; to: number }): JSX.Element {
  return (
    <path d={`M${from}-4.5H${to}M${from} 0H${to + 10}M${from} 4.5H${to}`} stroke={trim("#a87f4c")} stroke-width=".6" />
  );
}

function Sprite(): JSX.Element {
  return (
    <svg class="sprite" aria-hidden="true">
      <defs>
        <g id="turret">
          <path d="M3-2.2h13M3 2.2h13" stroke={DARK} stroke-width="1.7" stroke-linecap="round" />
          <Cabin d="M-6-5.5h7l5 2.5v6l-5 2.5h-7q-2-5.5 0-11z" />
        </g>
        <ellipse id="funnel" rx="3.6" ry="2.9" fill={DARK} stroke={RED} stroke-width="2.4" />
        <path id="plane" fill={WHITE} d="M8 0L2-1.3-1-6h-2l1 4.7-3 .3-1.5-2H-8l1 3-1 3h1.5L-5 1l3 .3L-3 6h2l3-4.7z" />
        <g id="hull-carrier">
          <Shell d="M-15-11h34l8-4h86l10 4h36l17 6v10l-17 6H50l-8 4H4l-6-4h-13z" fill={hull("#5c7690")} />
          <path d="M-11-7H162M-11 8H162M-11-4h8M-11-1h8M-11 2h8M-11 5h8" stroke={WHITE} stroke-width="1" />
          <path d="M44 .5h124" stroke={YELLOW} stroke-width="1.6" stroke-dasharray="9 6" />
          <Cabin d="M72-15h30l2 2v5l-2 2H72l-2-2v-5z" />
          <path d="M76-13h7v5h-7z" fill={RED} />
          <path d="M93-13h7v5h-7z" fill={GLASS} />
          <use href="#plane" x="14" y="6" />
          <use href="#plane" x="32" y="6" />
          <use href="#plane" x="128" />
        </g>
        <g id="hull-cruiser">
          <Shell d="M-8-13H92q30 1 45 13q-15 12-45 13H-8q-8 0-8-13t8-13z" />
          <path d="M-7-9.5H92q22 1 36 9.5q-14 8.5-36 9.5H-7q-5 0-5-9.5t5-9.5z" fill={WOOD} />
          <Planks from={-10} to={108} />
          <Cabin d="M24-7.5h42l8 4v7l-8 4H24z" />
          <use href="#funnel" x="34" />
          <use href="#funnel" x="47" />
          <path d="M61-4.5h4l4 2.5v4l-4 2.5h-4z" fill={GLASS} />
          <Turret x={8} aft />
          <Turret x={84} />
          <Turret x={106} />
        </g>
        <g id="hull-destroyer">
          <Shell d="M-15-8l4-4H50Q80-10 97 0Q80 10 50 12h-61l-4-4z" />
          <path d="M-11-6.5l2-2H50Q73-7 87 0Q73 7 50 8.5H-9l-2-2z" fill={hull("#5f7a91")} />
          <path d="M0-6a6 6 0 1 0 .1 0zM-2-3v6M2-3v6M-2 0h4" fill="none" stroke={YELLOW} stroke-width="1.2" />
          <Cabin d="M14-6.5h31l8 6.5-8 6.5H14z" />
          <use href="#funnel" x="24" />
          <path d="M39-4h4l5 4-5 4h-4z" fill={GLASS} />
          <Turret x={65} />
        </g>
        <g id="hull-submarine">
          <Shell
            d="M-15-9l8 4Q6-10 26-10h40v-4l7 1v3h9a14 10 0 0 1 0 20h-9v3l-7 1v-4H26Q6 10-7 5l-8 4z"
            fill={hull("#f2b632")}
          />
          <path d="M2-2.5Q14-5 28-5h52a8 5 0 0 1 0 10H28Q14 5 2 2.5z" fill={deck("#d69418")} />
          <path d="M22-9.5v19M78-10v20" stroke={DARK} stroke-width=".7" />
          <path d="M41-5h17a5 5 0 0 1 0 10H41a5 5 0 0 1 0-10zM13-2a2 2 0 1 0 .1 0zM85-2a2 2 0 1 0 .1 0z" fill={DARK} />
          <circle cx="56" r="2.2" fill={deck("#7fd4f0")} />
          <circle cx="44" r="2" fill={WHITE} />
        </g>
        <g id="hull-patrol">
          <Shell d="M-11-12h31q26 1 37 12q-11 11-37 12h-31q-4 0-4-4V-8q0-4 4-4z" fill={hull("#e2472f")} />
          <path d="M-11-8.5h31q19 1 29 8.5q-10 7.5-29 8.5h-31z" fill={WOOD} />
          <Planks from={-10} to={30} />
          <Cabin d="M-1-6.5h19q7 6.5 0 13H-1z" />
          <path d="M13-4h3q4 4 0 8h-3z" fill={GLASS} />
          <circle cx="5" r="2.6" fill="none" stroke={RED} stroke-width="1.7" />
          <Turret x={31} />
        </g>
        <g id="hull-launch">
          <Shell d="M-13-9H0q11 1 16 9Q11 8 0 9h-13q-2 0-2-2V-7q0-2 2-2z" fill={hull("#2fbf93")} />
          <Cabin d="M-9-5H1q5 5 0 10H-9z" />
          <path fill={GLASS} d="M-2-3h2q2 3 0 6h-2z" />
        </g>
      </defs>
    </svg>
  );
}

const MARKUP = raw(String(<Sprite />));

/** The hulls, seen from above with the bow to the right. A page that shows ships includes this once. */
export function HullSprite(): JSX.Element {
  return MARKUP;
}
