import type { JSX } from "hono/jsx/jsx-runtime";

const SHIPS = [
  ["destroyer", 104, 22],
  ["carrier", 20, 62],
  ["patrol", 120, 102],
] as const;

/** Three ships under way, as a picture. */
export function Convoy(): JSX.Element {
  return (
    <svg class="convoy" viewBox="0 0 200 150" aria-hidden="true">
      <g transform="rotate(-24 150 70)">
        {SHIPS.map(([kind, x, y]) => (
          <g transform={`translate(${x} ${y})`}>
            <path d="M-16-7l-44-9M-18 0h-34M-16 7l-44 9" />
            <use href={`#hull-${kind}`} />
          </g>
        ))}
      </g>
    </svg>
  );
}
