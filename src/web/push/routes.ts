import { Hono } from "hono";
import { z } from "zod";
import type { Push } from "../../features/push/index.ts";
import { sessionIdOf } from "../accounts/session.ts";
import type { Env } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";

const NOTIFICATIONS = "/friends#notifications";

/** A public key has 65 bytes, and a secret has 16. */
const subscriptionForm = z.object({
  endpoint: z.string(),
  p256dh: z.string().regex(/^[\w-]{87}$/),
  auth: z.string().regex(/^[\w-]{22}$/),
});

export function pushRoutes(guard: Guards, push: Push): Hono<Env> {
  return (
    new Hono<Env>()
      // It is a POST because the first one makes the keys.
      .post("/push/key", guard.form(), async (c) => c.text(await push.publicKey()))
      .post("/push/subscribe", guard.form(), async (c) => {
        const [sessionId, playerId] = [sessionIdOf(c), c.var.player?.id];
        if (!sessionId || !playerId) throw new ProblemError("signed-out");
        const { language } = c.var.page.t.site;
        const subscription = { ...(await readForm(c, subscriptionForm)), sessionId, playerId, language };
        if (!(await push.subscribe(subscription))) throw new ProblemError("bad-form");
        return goTo(c, NOTIFICATIONS);
      })
      .post("/push/unsubscribe", guard.playerForm({ whileSuspended: true }), async (c) => {
        const sessionId = sessionIdOf(c);
        if (sessionId) await push.unsubscribe(sessionId);
        return goTo(c, NOTIFICATIONS);
      })
  );
}
