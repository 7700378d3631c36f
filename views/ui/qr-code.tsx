import type { JSX } from "hono/jsx/jsx-runtime";
import { encode } from "uqr";

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const runs = data.flatMap((modules, row) =>
    [...modules.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${row + 0.5}h${run[0].length}`),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join("")} stroke="#12263a" />
    </svg>
  );
}
