import type { JSX } from "hono/jsx/jsx-runtime";

const PATHS = {
  play: "M12 5a7 7 0 1 0 .01 0zM12 2v5M12 17v5M2 12h5M17 12h5",
  voyage: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  star: "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6-4.9-4.6 6.6-.8z",
  watch: "M2 12q10-13 20 0q-10 13-20 0zM12 9a3 3 0 1 0 .01 0z",
  friends: "M9 5a3.5 3.5 0 1 0 .01 0zM2 20q1-5 7-5t7 5M16 5.5a3 3 0 0 1 0 6M18.5 15q3 1 3.5 5",
  close: "M6 6l12 12M18 6L6 18",
  ladder: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8",
  guide: "M12 6Q8 3 3 5v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14",
  shop: "M5 8h14l1 13H4zM9 11V6a3 3 0 0 1 6 0v5",
  menu: "M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z",
  person: "M12 4a4 4 0 1 0 .01 0zM4 21q1-6 8-6t8 6",
  dark: "M20 14.6A8.4 8.4 0 0 1 9.4 4 8.4 8.4 0 1 0 20 14.6z",
  light: "M12 8a4 4 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
