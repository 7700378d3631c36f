import { z } from "zod";
import type { Rules } from "../../engine/board/rules.ts";
import { rulesFor, VARIANTS } from "../../engine/variants/variants.ts";
import { PACES, type Pace } from "../../features/lobby/index.ts";
import { checkboxField } from "../http/forms.ts";
import { ProblemError } from "../http/responses.tsx";

/** The fields by which a host chooses a match's rules and clocks. */
export const rulesForm = z.object({
  noTouch: checkboxField,
  fireAgain: checkboxField,
  variant: z.enum(VARIANTS).optional(),
  clocks: z.enum(PACES).optional(),
});

export function chosenRules({ variant = "classic", clocks = "standard", ...switches }: z.infer<typeof rulesForm>): {
  rules: Rules;
  pace: Pace;
} {
  const rules = rulesFor(variant, switches);
  if (!rules.ok) throw new ProblemError(rules.refusal.reason);
  return { rules: rules.value, pace: clocks };
}
