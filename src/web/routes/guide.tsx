import { Hono } from "hono";
import { GuidePage } from "../../../views/pages/guide.tsx";
import { classicRules, ONLINE_SWITCHES } from "../../engine/rules.ts";
import type { Env } from "../context.ts";
import { guideExamples } from "../guide-examples.ts";
import type { Services } from "../services.ts";

/** It comes before sessions, so it is nobody's and can be kept on the device. */
export function guideRoutes({ settings }: Services): Hono<Env> {
  const guide = { rules: classicRules(ONLINE_SWITCHES), clocks: settings.clocks, examples: guideExamples() };
  return new Hono<Env>().get("/guide", (c) => c.html(<GuidePage page={c.var.page} {...guide} />));
}
