import type { JSX } from "hono/jsx/jsx-runtime";
import { cellAt } from "../../src/engine/board/cell.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import { Hulls } from "./hulls.tsx";

interface SeaPictureProps {
  /** The prefix of its ids, which a page with two pictures needs. */
  readonly name?: string;
  readonly sea: SeaView;
  readonly rules: Rules;
  readonly label: string;
}

/** A chart as one picture, with no cells to read or press. */
export function SeaPicture({ name = "picture", sea, rules, label }: SeaPictureProps): JSX.Element {
  const lines = Array.from({ length: rules.size }, (_, line) => line);
  return (
    <div class="sea deep picture" role="img" aria-label={label}>
      <Hulls name={name} sea={sea} rules={rules} />
      {lines.map((row) => (
        <div class="cells">
          {lines.map((column) => {
            const cell = cellAt({ column, row }, rules.size);
            const mark = sea.chart.marks[cell];
            return (
              <span
                data-mark={mark === "unknown" ? undefined : mark}
                data-last={sea.last.includes(cell) ? "" : undefined}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
