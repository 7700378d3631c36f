import type { JSX } from "hono/jsx/jsx-runtime";
import { ShipIcon } from "../board/hulls.tsx";

/** A lone boat on a round sea: the picture for waiting, and with `still` for a page with nothing on it. */
export function Radar({ still = false }: { still?: boolean }): JSX.Element {
  return (
    <div class={still ? "radar deep" : "radar deep sweeping"}>
      <ShipIcon kind="patrol" length={2} />
    </div>
  );
}
