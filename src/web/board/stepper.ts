import type { Position } from "../../../views/ui/stepper.tsx";
import type { WebContext } from "../http/context.ts";

/** Returns the requested step, clamped to those that exist, or `usual` if the field is not a number. */
export function askedStep(c: WebContext, field: string, last: number, usual = 0): number {
  const asked = Number.parseFloat(c.req.query(field) ?? "");
  return Number.isNaN(asked) ? usual : Math.max(0, Math.min(last, Math.round(asked)));
}

export function askedPosition(c: WebContext, range: Omit<Position, "at" | "playing">, usual = 0): Position {
  return { ...range, at: askedStep(c, range.field, range.last, usual), playing: c.req.query("play") !== undefined };
}
