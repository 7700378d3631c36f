import { Hono } from "hono";
import { GuidePage } from "../../../views/guide/page.tsx";
import { classicRules, ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { guideExamples } from "./examples.ts";

/** The guide is the same for every visitor, so that a device can keep it. */
export function guideRoutes(guard: Guards, settings: Settings): Hono<Env> {
  const guide = { rules: classicRules(ONLINE_SWITCHES), clocks: settings.clocks, examples: guideExamples() };
  return new Hono<Env>().get("/guide", guard.staticPage(), (c) => c.html(<GuidePage page={c.var.page} {...guide} />));
}
