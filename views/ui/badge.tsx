import type { JSX } from "hono/jsx/jsx-runtime";

/** Each drawing has two paths: an outline, and a solid part that is filled yellow. */
const DRAWINGS = {
  coin: ["M12 2a10 10 0 1 0 .01 0z", "M12 5.5a6.5 6.5 0 1 0 .01 0z"],
  phone: ["M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 18h2", "M10 8l5 3-5 3z"],
  sunrise: ["M2 16h20M7 20h10M12 4v2M4 8l1.5 1.5M20 8l-1.5 1.5", "M6.5 14.5a5.5 5.5 0 0 1 11 0z"],
  pennant: ["M7 3v14M2 20q2.5-3 5 0t5 0 5 0 5 0", "M8.5 3L20 7.5 8.5 12z"],
  replay: ["M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5", "M10 8.5l6 3.5-6 3.5z"],
} as const;

export type Drawing = keyof typeof DRAWINGS;

/** A small picture on a square of sea, to tell cards apart at a glance. */
export function Badge({ drawing }: { drawing: Drawing }): JSX.Element {
  const [line, solid] = DRAWINGS[drawing];
  return (
    <svg class="badge" viewBox="0 0 24 24" aria-hidden="true">
      <path d={line} />
      <path d={solid} />
    </svg>
  );
}
