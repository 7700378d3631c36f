import { Hono } from "hono";
import { GuidePage } from "../../../views/guide/page.tsx";
import { classicRules, ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import type { Env } from "../http/context.ts";
import type { Services } from "../services.ts";
import { guideExamples } from "./examples.ts";

/** It comes before sessions, so it is nobody's and can be kept on the device. */
export function guideRoutes({ settings }: Services): Hono<Env> {
  const guide = { rules: classicRules(ONLINE_SWITCHES), clocks: settings.clocks, examples: guideExamples() };
  return new Hono<Env>().get("/guide", (c) => c.html(<GuidePage page={c.var.page} {...guide} />));
}
