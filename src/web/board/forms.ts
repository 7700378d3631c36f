import { z } from "zod";
import type { PlacingCommand } from "../../engine/board/arrange.ts";
import { checkboxField, indexField, textField } from "../http/forms.ts";

// The forms of a board, which a match and a hunt share. `typed` says that a person wrote the text.

const plainShotForm = z.object({ cell: textField, turn: indexField, typed: checkboxField });
export const shotForm = plainShotForm.extend({ weapon: textField, along: textField });
export const huntShotForm = plainShotForm.extend({ day: textField });
export const fleetForm = z.object({ fleet: textField, typed: checkboxField });

export const shipForm = z
  .object({ ship: indexField, cell: textField, rotate: checkboxField })
  .transform(
    ({ ship, cell, rotate }): Extract<PlacingCommand, { ship: unknown }> =>
      rotate ? { type: "rotate-ship", ship: ship ?? 0 } : { type: "move-ship", ship, cell },
  );

export const readyForm = z
  .object({ layout: z.string().optional() })
  .transform(({ layout }) => ({ type: "ready", layout }) as const);
