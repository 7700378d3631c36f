import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { FriendsPage } from "../../../views/friends/list-page.tsx";
import { PairPage } from "../../../views/friends/pair-page.tsx";
import { FRIENDS_PATH, friendPath } from "../../../views/friends/paths.ts";
import { explain } from "../../../views/messages/sentences.ts";
import type { Result } from "../../engine/result.ts";
import type { Account } from "../../features/accounts/index.ts";
import type { Friend, Friends, InvitationRefusal, Invitations } from "../../features/friends/index.ts";
import { paceChoices } from "../../features/lobby/index.ts";
import type { OnlineMatch } from "../../features/matches/index.ts";
import type { Push } from "../../features/push/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { sessionIdOf } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { type OwnMatchParts, ownMatches } from "../lists/own-matches.ts";
import { chosenRules, rulesForm } from "../lobby/rules-form.ts";
import { goToSeat, type SeatingParts } from "../lobby/seating.ts";
import { findMatch, propsFor } from "../matches/responses.tsx";

const PAGE_LENGTH = 10;
const NO_FRIENDS = { friends: [], seekers: [], hasMore: false };
const removeForm = z.object({ confirmed: checkboxField });

interface Parts extends OwnMatchParts, SeatingParts {
  readonly friends: Friends;
  readonly invitations: Invitations;
  readonly push: Push;
  readonly settings: Settings;
}

/** The visitor, and the other player that the path names. */
interface Pair {
  readonly player: Account;
  readonly id: string;
  readonly friend: Friend;
}

function numberIn(c: WebContext, name: string): number | undefined {
  const text = c.req.query(name) ?? "";
  return /^\d{1,12}$/.test(text) ? Number(text) : undefined;
}

export function friendRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { friends, invitations, push } = parts;
  const paces = paceChoices(parts.settings.clocks);

  const withPair =
    (handle: (c: WebContext, pair: Pair) => Promise<Response>) =>
    async (c: WebContext): Promise<Response> => {
      const { player } = c.var;
      const found = player && (await friends.find(player.id, c.req.param("key") ?? ""));
      if (!player || !found) throw new ProblemError("no-such-friend");
      return handle(c, { player, ...found });
    };

  async function showPair(c: WebContext, { player, id, friend }: Pair, refusal?: InvitationRefusal): Promise<Response> {
    const page = { ...c.var.page, path: friendPath(friend.key) };
    const extent = { running: PAGE_LENGTH, past: PAGE_LENGTH, before: numberIn(c, "before"), opponentId: id };
    const matches = await ownMatches(c, parts, extent);
    const invited = friend.invitation && (await parts.matches.load(friend.invitation.matchId));
    const rivalry = await friends.rivalry(player.id, id);
    if (!refusal) await c.var.rejoinQueue();
    const status: ContentfulStatusCode = refusal?.reason === "too-many-invitations" ? 429 : refusal ? 409 : 200;
    return c.html(
      <PairPage
        {...{ page, friend, rivalry, matches, paces }}
        invitation={invited && propsFor(c, parts, invited).online}
        asksToRemove={c.req.query("ask") === "remove" && friend.listing !== "removed"}
        refusal={refusal && explain(page.t.friends.refusals, refusal)}
      />,
      status,
    );
  }

  const toMatch = (c: WebContext, pair: Pair, seated: Result<OnlineMatch, InvitationRefusal>): Promise<Response> =>
    seated.ok ? goToSeat(c, parts, pair.player, seated.value) : showPair(c, pair, seated.refusal);

  const thenToList = (act: (playerId: string, friendId: string) => Promise<void>) =>
    withPair(async (c, { player, id }) => {
      await act(player.id, id);
      return goTo(c, FRIENDS_PATH);
    });

  const invite = withPair(async (c, pair) => {
    const form = await readForm(c, rulesForm);
    const choice = form.variant || form.clocks ? chosenRules(form) : undefined;
    return toMatch(c, pair, await invitations.send(pair.player, pair.id, choice));
  });
  const accept = withPair(async (c, pair) => toMatch(c, pair, await invitations.accept(pair.player, pair.id)));
  const remove = withPair(async (c, { player, id, friend }) => {
    if (!(await readForm(c, removeForm)).confirmed) return goTo(c, `${friendPath(friend.key)}?ask=remove`);
    await friends.remove(player.id, id);
    return goTo(c, FRIENDS_PATH);
  });

  return new Hono<Env>()
    .get("/friends", guard.page(), async (c) => {
      const { player, page } = c.var;
      const number = numberIn(c, "page") ?? 0;
      const list = player ? await friends.listOf(player.id, number) : NO_FRIENDS;
      if (number > 0 && list.friends.length === 0) return goTo(c, FRIENDS_PATH);
      const sessionId = sessionIdOf(c);
      const subscribed = sessionId === undefined ? undefined : await push.isSubscribed(sessionId);
      return c.html(
        <FriendsPage page={page} list={list} number={number} subscribed={subscribed} ticket={ticketFor(c)} />,
      );
    })
    .get("/friends/:key", guard.page({ limit: "reviews" }), withPair(showPair))
    .post("/friends/:key/invite", guard.playerForm({ limit: "rooms" }), invite)
    .post("/friends/:key/accept", guard.playerForm(), accept)
    .post("/friends/:key/decline", guard.playerForm(), thenToList(invitations.decline))
    .post("/friends/:key/withdraw", guard.playerForm(), thenToList(invitations.withdraw))
    .post("/friends/:key/add", guard.playerForm(), thenToList(friends.add))
    .post("/friends/:key/remove", guard.playerForm(), remove)
    .post("/m/:id/friend", guard.playerForm(), async (c) => {
      const online = await findMatch(c, parts);
      if (!c.var.player || !(await friends.addOpponent(c.var.player.id, online)))
        throw new ProblemError("no-such-friend");
      return goTo(c, FRIENDS_PATH);
    });
}
