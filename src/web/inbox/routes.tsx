import { Hono } from "hono";
import { z } from "zod";
import { InboxCount } from "../../../views/inbox/count.tsx";
import { InboxList, type InboxProps } from "../../../views/inbox/list.tsx";
import { InboxPage } from "../../../views/inbox/page.tsx";
import { itemPath } from "../../../views/inbox/words.ts";
import { matchPath } from "../../../views/matches/props.ts";
import { finishHtml } from "../../../views/ui/literals.ts";
import type { Inbox } from "../../features/inbox/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { isToken } from "../../platform/tokens.ts";
import { goBack } from "../http/back.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";

const itemForm = z.object({ subject: z.string().regex(/^[\w-]+$/), kind: textField, place: textField, to: textField });

export interface InboxParts {
  readonly inbox: Inbox;
  readonly clock: Clock;
}

export async function inboxFor(
  c: WebContext,
  { inbox, clock }: InboxParts,
  place: InboxProps["place"],
): Promise<InboxProps> {
  const { page, player } = c.var;
  // The guard has counted them for a whole page, and most inboxes are empty.
  const items = player && page.waiting !== 0 ? await inbox.itemsOf(player.id) : [];
  return { page, items, now: clock.now(), place };
}

export function inboxRoutes(guard: Guards, parts: InboxParts): Hono<Env> {
  const { inbox } = parts;
  return new Hono<Env>()
    .get("/inbox", guard.page(), async (c) => c.html(<InboxPage {...(await inboxFor(c, parts, "inbox"))} />))
    .get("/inbox/state", guard.poll(), async (c) => {
      const props = await inboxFor(c, parts, c.req.query("place") === "inbox" ? "inbox" : "home");
      return c.html(
        finishHtml(`${<InboxCount count={props.items.length} t={props.page.t} />}${<InboxList {...props} />}`),
      );
    })
    .post("/inbox/open", guard.playerForm({ whileSuspended: true }), async (c) => {
      const { subject, to } = await readForm(c, itemForm);
      const { player } = c.var;
      const item = player && (await inbox.itemOf(player.id, subject));
      if (player) await inbox.see(player.id, subject);
      // A second press finds the item gone, and goes where the first went.
      return item ? goTo(c, itemPath(item)) : goBack(c, to || "/inbox");
    })
    .post("/inbox/dismiss", guard.playerForm(), async (c) => {
      const { subject, kind, place } = await readForm(c, itemForm);
      if (c.var.player) await inbox.dismiss(c.var.player.id, subject, kind);
      return goTo(c, place === "inbox" ? "/inbox" : "/");
    })
    .get("/m/:id/next", guard.page(), async (c) => {
      const from = c.req.param("id");
      const id = c.var.player && isToken(from) && (await inbox.nextMatch(c.var.player.id, from));
      return goTo(c, id ? matchPath(id) : "/inbox");
    });
}
