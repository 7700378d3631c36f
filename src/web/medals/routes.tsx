import { Hono } from "hono";
import { MedalsPage } from "../../../views/medals/page.tsx";
import { MEDAL_IDS, type Medals } from "../../features/medals/index.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";

export function medalRoutes(guard: Guards, medals: Medals): Hono<Env> {
  return new Hono<Env>().get("/medals", guard.page(), async (c) => {
    const held = await medals.of(c.var.player?.id);
    return c.html(<MedalsPage page={c.var.page} all={MEDAL_IDS} held={held} />);
  });
}
