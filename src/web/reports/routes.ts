import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import { profilePath } from "../../../views/ratings/paths.ts";
import { opponentOf } from "../../engine/match/seat.ts";
import type { Accounts } from "../../features/accounts/index.ts";
import type { Blocks } from "../../features/blocks/index.ts";
import { type Matches, viewerOf } from "../../features/matches/index.ts";
import { REPORT_REASONS, type Reports } from "../../features/reports/index.ts";
import type { Notices } from "../../features/sanctions/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { goBack } from "../http/back.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, rowNumberField, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { findMatch } from "../matches/responses.tsx";

const reportForm = z.object({ reason: z.enum(REPORT_REASONS) });
const backForm = z.object({ back: textField });
const unblockForm = backForm.extend({ number: rowNumberField });

interface Parts {
  readonly accounts: Accounts;
  readonly matches: Matches;
  readonly reports: Reports;
  readonly blocks: Blocks;
  readonly notices: Notices;
}

/** The player who is reported or blocked, as the visitor saw them. */
interface Target {
  readonly id: string;
  readonly name: string;
  readonly alias?: string;
  readonly matchId: string | null;
  readonly back: string;
}

export function reportRoutes(guard: Guards, parts: Parts): Hono<Env> {
  async function onProfile(c: WebContext): Promise<Target> {
    const key = c.req.param("key") ?? "";
    const other = await parts.accounts.withKey(key);
    if (!other || other.id === c.var.player?.id) throw new ProblemError("no-such-player");
    return { id: other.id, name: other.name, matchId: null, back: profilePath(key) };
  }

  async function inMatch(c: WebContext): Promise<Target> {
    const online = await findMatch(c, parts);
    const seat = viewerOf(online, c.var.player?.id);
    const other = seat === "spectator" ? undefined : online.seatStates[opponentOf(seat)]?.occupant;
    if (other?.kind !== "player") throw new ProblemError("no-such-player");
    const { id, name } = other;
    return { id, name, alias: online.terms.refereed && name, matchId: online.id, back: matchPath(online.id) };
  }

  const routes = new Hono<Env>();
  for (const [path, find] of [
    ["/players/:key", onProfile],
    ["/m/:id", inMatch],
  ] as const) {
    routes
      .post(`${path}/report`, guard.guestForm({ limit: "reports" }), async (c) => {
        const { reason } = await readForm(c, reportForm);
        const { id: playerId, name, matchId, back } = await find(c);
        await parts.reports.file((await requirePlayer(c)).id, { playerId, reason, name, matchId });
        return goTo(c, `${back}?done=reported`);
      })
      .post(`${path}/block`, guard.guestForm({ limit: "reports" }), async (c) => {
        const target = await find(c);
        await parts.blocks.add((await requirePlayer(c)).id, target);
        if (target.matchId !== null) await parts.blocks.hideOffers(target.matchId);
        return goTo(c, `${target.back}?done=blocked`);
      });
  }
  return routes
    .post("/account/unblock", guard.playerForm({ whileSuspended: true }), async (c) => {
      const { number, back } = await readForm(c, unblockForm);
      if (c.var.player) await parts.blocks.remove(c.var.player.id, number);
      return goBack(c, back);
    })
    .post("/notices/dismiss", guard.form({ whileSuspended: true }), async (c) => {
      if (c.var.player) await parts.notices.dismiss(c.var.player.id);
      return goBack(c, (await readForm(c, backForm)).back);
    });
}
