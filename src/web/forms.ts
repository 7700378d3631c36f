import { z } from "zod";
import { ProblemError } from "./answers.tsx";
import type { WebContext } from "./services.ts";

/** A field that a person fills. What it says is for the feature to judge. */
export const textField = z.string().default("");

/** A checkbox is on when it is sent at all, unless it is sent as a plain no. */
export const checkboxField = z
  .string()
  .optional()
  .transform((text) => text !== undefined && !/^(off|false|no|0)$/i.test(text));

/** A number that the page itself sent. A garbled one becomes -1, which matches no turn and no ship. */
export const indexField = z
  .string()
  .transform((text) => (/^\d{1,6}$/.test(text) ? Number(text) : -1))
  .optional();

export async function readForm<Fields>(c: WebContext, schema: z.ZodType<Fields>): Promise<Fields> {
  const parsed = schema.safeParse(await c.req.parseBody().catch(() => undefined));
  if (!parsed.success) throw new ProblemError("bad-form");
  return parsed.data;
}
