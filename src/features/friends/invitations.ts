import { and, desc, eq, getTableColumns, gt, not, or, type SQL, sql } from "drizzle-orm";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { DAY_MS } from "../../platform/time.ts";
import { newToken } from "../../platform/tokens.ts";
import { isSuspendedAt, type Player, players } from "../accounts/index.ts";
import { blocking, hasBlocked } from "../blocks/index.ts";
import type { InboxWriter } from "../inbox/index.ts";
import { type Pace, timingFor, type WithLobbyLock } from "../lobby/index.ts";
import {
  asOccupant,
  type ChangeStep,
  type Clocks,
  isDaily,
  matches,
  type OnlineMatch,
  type Opening,
  type Writer,
} from "../matches/index.ts";
import { listingOf } from "./listing.ts";
import { lastRules } from "./rivalry.ts";
import { invitations } from "./tables.ts";

/** The most invitations that one player may send to another in a day. */
const MOST_A_DAY = 5;

export type InvitationRefusal =
  | { readonly reason: "not-listed" | "not-invitable" | "invitation-gone" | "crossed" }
  | { readonly reason: "too-many-invitations"; readonly most: number };

interface RulesChoice {
  readonly rules: Rules;
  readonly pace: Pace;
}

export interface Invitations {
  /** With no choice, it has the rules and clocks of their last match. If an invitation is open already, it leads there. */
  send(player: Player, friendId: string, choice?: RulesChoice): Promise<Result<OnlineMatch, InvitationRefusal>>;
  accept(player: Player, friendId: string): Promise<Result<OnlineMatch, InvitationRefusal>>;
  decline(playerId: string, friendId: string): Promise<void>;
  withdraw(playerId: string, friendId: string): Promise<void>;
}

type SetUp = Pick<Opening, "rules" | "clocks" | "terms">;

interface Parts {
  readonly withLobbyLock: WithLobbyLock;
  readonly inbox: InboxWriter;
  readonly clock: Clock;
  readonly clocks: Clocks;
}

function isBetween(fromId: string, toId: string): SQL | undefined {
  return and(eq(invitations.fromId, fromId), eq(invitations.toId, toId));
}

/** The invitations that are open, of those that meet the condition. */
export function openInvitations(db: Db, which: SQL | undefined): Promise<(typeof invitations.$inferSelect)[]> {
  return db
    .select(getTableColumns(invitations))
    .from(invitations)
    .innerJoin(matches, eq(matches.id, invitations.matchId))
    .where(and(which, sql`phase = 'waiting'`));
}

/** An invitation from a blocked player stays open for its sender, who must not be told, and nobody else sees it. */
export function involving(playerId: string): SQL | undefined {
  const isReceived = and(eq(invitations.toId, playerId), not(blocking(playerId, invitations.fromId)));
  return or(eq(invitations.fromId, playerId), isReceived);
}

/**
 * Nobody can be invited by a player whom they have removed, or while they are suspended. A challenge's sender must also
 * have listed its hunter.
 */
async function mayInvite(
  db: Db,
  playerId: string,
  friendId: string,
  now: number,
): Promise<InvitationRefusal | undefined> {
  const [own, theirs] = [await listingOf(db, playerId, friendId), await listingOf(db, friendId, playerId)];
  if (own === undefined || own === "removed") return { reason: "not-listed" };
  const isUnwilling = theirs === "removed" || (own === "hunted" && theirs === undefined);
  const isSuspended = (await db.$count(players, and(eq(players.id, friendId), isSuspendedAt(now)))) > 0;
  return isUnwilling || isSuspended ? { reason: "not-invitable" } : undefined;
}

/** Cancels the invitation's match. With `declined`, its page says that it was declined. */
export async function closeInvitation(
  writer: Writer,
  { matchId, fromId }: typeof invitations.$inferSelect,
  declined: boolean,
): Promise<void> {
  if (declined) await writer.play(matchId, { type: "flag", seat: 0, flags: { declined } });
  await writer.play(matchId, { type: "cancel", playerId: fromId });
}

/** Calls off every invitation that waits for a player who can no longer answer. */
export async function closeInvitationsTo(writer: Writer, tx: Db, playerId: string): Promise<void> {
  for (const open of await openInvitations(tx, eq(invitations.toId, playerId)))
    await closeInvitation(writer, open, false);
}

/** Tells the sender of an invitation that nobody answered it. It must run after the inbox's own step, which clears it. */
export function reportExpiry(inbox: InboxWriter): ChangeStep {
  return (before, { id: subject, kind, match }) => {
    if (kind !== "invitation" || before?.match.phase !== "waiting" || match.result?.reason !== "expired")
      return undefined;
    return async (tx) => {
      const [sent] = await tx.select().from(invitations).where(eq(invitations.matchId, subject));
      if (sent) await inbox.add(tx, { playerId: sent.fromId, subject, kind: "expired", otherId: sent.toId });
    };
  };
}

export function createInvitations({ withLobbyLock, inbox, clock, clocks }: Parts): Invitations {
  async function latest(tx: Db, fromId: string, toId: string): Promise<string | undefined> {
    const [row] = await tx
      .select()
      .from(invitations)
      .where(isBetween(fromId, toId))
      .orderBy(desc(invitations.sentAt))
      .limit(1);
    return row?.matchId;
  }

  async function join(
    writer: Writer,
    player: Player,
    matchId?: string,
  ): Promise<Result<OnlineMatch, InvitationRefusal>> {
    const change = matchId === undefined ? undefined : await writer.play(matchId, { type: "join", player });
    return change && !change.after.match.result ? accept(change.after) : refuse({ reason: "invitation-gone" });
  }

  async function setUp(tx: Db, playerId: string, friendId: string, choice?: RulesChoice): Promise<SetUp> {
    if (choice) return { rules: choice.rules, ...timingFor(choice.pace, clocks, choice.rules) };
    const last = await lastRules(tx, playerId, friendId);
    const rules = last?.rules ?? classicRules(ONLINE_SWITCHES);
    // People who have never played each other are unlikely to be there at the same time.
    if (!last || (last.terms && isDaily(last.terms))) return { rules, ...timingFor("daily", clocks, rules) };
    return { rules, clocks: last.clocks };
  }

  const close = (fromId: string, toId: string, declined: boolean): Promise<void> =>
    withLobbyLock(async (writer, tx) => {
      for (const open of await openInvitations(tx, isBetween(fromId, toId))) {
        await closeInvitation(writer, open, declined);
        if (declined) await inbox.add(tx, { playerId: fromId, subject: open.matchId, kind: "declined", otherId: toId });
      }
    });

  return {
    send: (player, toId, choice) =>
      withLobbyLock(async (writer, tx) => {
        const fromId = player.id;
        const [open] = await openInvitations(
          tx,
          and(involving(fromId), or(isBetween(fromId, toId), isBetween(toId, fromId))),
        );
        // Joining a match in which one already sits changes nothing, so a second press leads to the same invitation.
        if (open) return open.fromId === fromId ? join(writer, player, open.matchId) : refuse({ reason: "crossed" });
        const sentAt = clock.now();
        const refusal = await mayInvite(tx, fromId, toId, sentAt);
        if (refusal) return refuse(refusal);
        const today = await tx.$count(
          invitations,
          and(isBetween(fromId, toId), gt(invitations.sentAt, sentAt - DAY_MS)),
        );
        if (today >= MOST_A_DAY) return refuse({ reason: "too-many-invitations", most: MOST_A_DAY });

        const matchId = newToken();
        const chosen = await setUp(tx, fromId, toId, choice);
        await writer.open({ id: matchId, kind: "invitation", host: asOccupant(player), ...chosen });
        await tx.insert(invitations).values({ matchId, fromId, toId, sentAt });
        if (!(await hasBlocked(tx, toId, fromId)))
          await inbox.add(tx, { playerId: toId, subject: matchId, kind: "invitation", otherId: fromId });
        return join(writer, player, matchId);
      }),
    // The latest is taken even if it is no longer open, so that a second press leads to the same match.
    accept: (player, fromId) =>
      withLobbyLock(async (writer, tx) => {
        const [open] = await openInvitations(tx, isBetween(fromId, player.id));
        return join(writer, player, open?.matchId ?? (await latest(tx, fromId, player.id)));
      }),
    decline: (playerId, fromId) => close(fromId, playerId, true),
    withdraw: (playerId, toId) => close(playerId, toId, false),
  };
}
