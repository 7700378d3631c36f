import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import { LITERAL_FIELD } from "../ui/field-error.tsx";
import { actionsFor, type OnlineProps } from "./props.ts";

/** The player's next shots in a daily match. Pressing a cell in the opponent's turn adds it here too. */
export function Plan({ online: { id, plan = [], match }, rejectedPlan, t }: OnlineProps): JSX.Element {
  const words = t.dailyMatches;
  const cells = plan.map((cell) => cellName(cell, match.rules.size)).join(" ");
  return (
    <form id="plan" class="typed" {...actionsFor(id)("plan")}>
      <input type="hidden" name="since" value={String(match.moves.length)} />
      <label for="cells">{match.turn === match.viewer ? words.planLabelInTurn : words.planLabel}</label>
      <input
        id="cells"
        name="cells"
        value={rejectedPlan?.text ?? cells}
        placeholder={words.planExample}
        autofocus={rejectedPlan !== undefined}
        {...LITERAL_FIELD}
        aria-describedby="notice"
      />
      <button type="submit" class="button">
        {words.plan}
      </button>
    </form>
  );
}
