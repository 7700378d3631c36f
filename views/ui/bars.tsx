import type { JSX } from "hono/jsx/jsx-runtime";

interface BarsProps {
  readonly bars: readonly { readonly count: number; readonly title: string }[];
  /** Says in words what the picture shows. */
  readonly label: string;
}

/** A small bar chart, which stretches to the size that its page gives it. */
export function Bars({ bars, label }: BarsProps): JSX.Element {
  const tallest = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <svg
      class="bars"
      viewBox={`0 0 ${bars.length} ${tallest}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      {bars.map(({ count, title }, at) => (
        <rect x={at + 0.1} y={tallest - count} width="0.8" height={count}>
          <title>{title}</title>
        </rect>
      ))}
    </svg>
  );
}
