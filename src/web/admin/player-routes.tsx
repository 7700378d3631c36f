import { Hono } from "hono";
import { z } from "zod";
import { playerPath } from "../../../views/admin/paths.ts";
import { type Draft, NoPlayerPage, PlayerPage } from "../../../views/admin/player-page.tsx";
import { ReportsPage } from "../../../views/admin/reports-page.tsx";
import { SearchPage } from "../../../views/admin/search-page.tsx";
import { type Account, type Accounts, keyOf } from "../../features/accounts/index.ts";
import type { Admin } from "../../features/admin/index.ts";
import type { History } from "../../features/lists/index.ts";
import type { Ladder } from "../../features/ratings/index.ts";
import type { Reports } from "../../features/reports/index.ts";
import type { Sanctions } from "../../features/sanctions/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm, rowNumberField, textField } from "../http/forms.ts";
import { goTo } from "../http/responses.tsx";
import type { AdminGuards } from "./guards.tsx";
import { oneLine } from "./typed-text.ts";

const LONGEST_REASON = 300;
const MOST_DAYS = 3650;
const MATCHES_SHOWN = 20;

/** The reports that an action closes. A suspension closes all. */
const ANSWERS = { "reset-name": "name", "take-off-ladder": "cheating", suspend: undefined } as const;

const actionForm = z.object({
  action: z.enum(["reset-name", "suspend", "take-off-ladder", "delete"]),
  reason: textField,
  days: textField,
  confirmed: checkboxField,
});
const undoForm = z.object({ number: rowNumberField });

export interface PlayerParts {
  readonly admin: Admin;
  readonly accounts: Accounts;
  readonly reports: Reports;
  readonly sanctions: Sanctions;
  readonly history: History;
  readonly ladder: Ladder;
  readonly clock: Clock;
}

export function playerRoutes(guard: AdminGuards, parts: PlayerParts): Hono<Env> {
  const { admin, accounts, reports, sanctions, history, ladder, clock } = parts;

  const withPlayer =
    (handle: (c: WebContext, player: Account) => Promise<Response>) =>
    async (c: WebContext): Promise<Response> => {
      const player = await accounts.withKey(c.req.param("key") ?? "");
      return player ? handle(c, player) : c.html(<NoPlayerPage page={c.var.page} />, 404);
    };

  async function show(c: WebContext, { id, name, ownName, email, ownerId }: Account, draft?: Draft): Promise<Response> {
    const key = keyOf(id);
    return c.html(
      <PlayerPage
        page={{ ...c.var.page, path: playerPath(key) }}
        player={{ key, name, ownName, hasAddress: email !== null, ownerKey: ownerId && keyOf(ownerId) }}
        rank={await ladder.rankOf(id)}
        reports={await reports.about(id)}
        signs={await admin.signsOf(id)}
        sanctions={await sanctions.of(id)}
        matches={(await history.page(id, MATCHES_SHOWN)).past}
        now={clock.now()}
        draft={draft}
        done={c.req.query("done") !== undefined}
        keptName={c.req.query("done") === "kept-name"}
      />,
      draft?.refusal ? 422 : 200,
    );
  }

  function open(c: WebContext, player: Account): Promise<Response> {
    const reason = c.req.query("delete")?.slice(0, LONGEST_REASON);
    return show(c, player, reason ? { reason, asksToDelete: true } : undefined);
  }

  async function act(c: WebContext, player: Account): Promise<Response> {
    const { action, confirmed, ...typed } = await readForm(c, actionForm);
    const [reason, days] = [oneLine(typed.reason), Number(typed.days.normalize("NFKC"))];
    if (reason === "" || reason.length > LONGEST_REASON)
      return show(c, player, {
        ...typed,
        refusal: `Give a reason of at most ${LONGEST_REASON} characters. The player sees it.`,
      });
    if (action === "suspend" && !(Number.isInteger(days) && days >= 1 && days <= MOST_DAYS))
      return show(c, player, { ...typed, refusal: `A suspension lasts from 1 to ${MOST_DAYS} whole days.` });
    if (action === "delete") {
      // The question has an address of its own, or Back would offer to post the form again.
      if (!confirmed) return goTo(c, `${playerPath(keyOf(player.id))}?${new URLSearchParams({ delete: reason })}`);
      await sanctions.erase(player, reason);
      return goTo(c, "/admin/log");
    }
    let keptName = false;
    if (action === "reset-name") keptName = !(await sanctions.resetName(player, reason));
    else if (action === "suspend") await sanctions.suspend(player, reason, days);
    else await sanctions.takeOffLadder(player, reason);
    await reports.close(player.id, ANSWERS[action]);
    return goTo(c, `${playerPath(keyOf(player.id))}?done${keptName ? "=kept-name" : ""}`);
  }

  async function undo(c: WebContext, player: Account): Promise<Response> {
    await sanctions.undo(player, (await readForm(c, undoForm)).number);
    return goTo(c, `${playerPath(keyOf(player.id))}?done`);
  }

  async function closeReports(c: WebContext, player: Account): Promise<Response> {
    await reports.close(player.id);
    return goTo(c, "/admin/reports");
  }

  return new Hono<Env>()
    .get("/admin/reports", guard.page(), async (c) =>
      c.html(<ReportsPage page={c.var.page} cases={await reports.cases()} total={await reports.count()} />),
    )
    .get("/admin/players", guard.page(), async (c) => {
      const text = (c.req.query("q") ?? "").slice(0, LONGEST_REASON);
      return c.html(<SearchPage page={c.var.page} text={text} found={await admin.find(text)} />);
    })
    .get("/admin/players/:key", guard.page(), withPlayer(open))
    .post("/admin/players/:key", guard.form(), withPlayer(act))
    .post("/admin/players/:key/undo", guard.form(), withPlayer(undo))
    .post("/admin/players/:key/close-reports", guard.form(), withPlayer(closeReports));
}
