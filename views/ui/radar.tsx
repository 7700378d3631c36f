import type { JSX } from "hono/jsx/jsx-runtime";
import { ShipIcon } from "../board/hulls.tsx";

/** A boat on a radar screen. It sweeps while the player waits, and is `still` on a page with nothing to show. */
export function Radar({ still = false }: { still?: boolean }): JSX.Element {
  return (
    <div class={still ? "radar deep" : "radar deep sweeping"}>
      <ShipIcon kind="patrol" length={2} />
    </div>
  );
}
