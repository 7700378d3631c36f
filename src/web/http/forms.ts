import { z } from "zod";
import type { WebContext } from "./context.ts";
import { MOST_FIELD_LENGTH } from "./limits/figures.ts";
import { ProblemError } from "./responses.tsx";

/** A free-text field. The feature validates its content. */
export const textField = z.string().default("");

/** A checkbox is on if it is sent at all, unless its value is "off", "false", "no" or "0". */
export const checkboxField = z
  .string()
  .optional()
  .transform((text) => text !== undefined && !/^(off|false|no|0)$/i.test(text));

/** A number that the page itself sent. A garbled one becomes -1, which matches no turn and no ship. */
export const indexField = z
  .string()
  .transform((text) => (/^\d{1,6}$/.test(text) ? Number(text) : -1))
  .optional();

/** The number of a stored row, such as a block. */
export const rowNumberField = z
  .string()
  .regex(/^\d{1,15}$/)
  .transform(Number);

// Hono's own parser builds a whole Response to read a form, which is too slow for a shot.
function fieldsOf(c: WebContext): Promise<Record<string, unknown>> {
  if (!c.env.incoming.headers["content-type"]?.startsWith("application/x-www-form-urlencoded"))
    return c.req.parseBody();
  return c.req.text().then((text) => Object.fromEntries(new URLSearchParams(text)));
}

export async function readForm<Fields>(
  c: WebContext,
  schema: z.ZodType<Fields>,
  longest = MOST_FIELD_LENGTH,
): Promise<Fields> {
  const fields = await fieldsOf(c).catch(() => undefined);
  if (Object.values(fields ?? {}).some((value) => typeof value === "string" && value.length > longest))
    throw new ProblemError("too-large");
  const parsed = schema.safeParse(fields);
  if (!parsed.success) throw new ProblemError("bad-form");
  return parsed.data;
}
