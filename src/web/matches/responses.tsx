import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Rejected } from "../../../views/board/board-props.ts";
import { MatchPage, type MatchPageProps } from "../../../views/matches/page.tsx";
import { matchPath, type OnlineProps } from "../../../views/matches/props.ts";
import { fieldErrorUpdate, noticeUpdate, updateSince, wholeUpdate } from "../../../views/matches/update.tsx";
import { explain } from "../../../views/messages/sentences.ts";
import type { Inbox } from "../../features/inbox/index.ts";
import type { Change, Matches, OnlineRefusal, Visit } from "../../features/matches/index.ts";
import { isDaily, type OnlineMatch, type OnlineView, onlineViewFor, viewerOf } from "../../features/matches/index.ts";
import type { Reviews } from "../../features/reviews/index.ts";
import type { Talk } from "../../features/talk/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { statusOf } from "../board/refusal-status.ts";
import type { WebContext } from "../http/context.ts";
import { requestHeader } from "../http/request-header.ts";
import { goTo, isHtmx, ProblemError } from "../http/responses.tsx";
import { talkFor } from "../talk/responses.ts";
import { pollMs, refreshSeconds } from "./refresh.ts";
import type { Streams } from "./streams/streams.ts";

const REMATCH_WINDOW_MS = 120_000;

/** The services needed to find a match and show it to a viewer. */
export interface ViewParts {
  readonly matches: Matches;
  readonly clock: Clock;
}

/** The services needed to respond with a match's page, or with an update to it. */
export interface MatchParts extends ViewParts {
  readonly talk: Talk;
  readonly streams: Streams;
  readonly reviews: Reviews;
  readonly inbox: Inbox;
}

type PageExtras = Pick<MatchPageProps, "rejected" | "rejectedPlan" | "picked" | "open" | "notice" | "warns">;

interface Circumstances {
  /** What the player typed, to be handed back if it is refused. */
  readonly typed?: Omit<Rejected, "message">;
  /** The plan that they typed, likewise. */
  readonly plan?: string;
  readonly picked?: number;
}

export async function findMatch(c: WebContext, { matches }: Pick<ViewParts, "matches">): Promise<OnlineMatch> {
  const online = await matches.load(c.req.param("id") ?? "");
  if (!online) throw new ProblemError("no-such-match");
  return online;
}

/** Returns what this visitor may know of the match. Responses about a match are rendered from it. */
export function propsFor(c: WebContext, { clock }: Pick<ViewParts, "clock">, online: OnlineMatch): OnlineProps {
  const viewer = viewerOf(online, c.get("player")?.id);
  const { t, cosmeticUrls } = c.get("page");
  return { online: onlineViewFor(online, viewer, clock.now()), t, cosmeticUrls, origin: c.get("origin") };
}

export function noteVisit(
  c: WebContext,
  { matches }: Pick<ViewParts, "matches">,
  online: OnlineMatch,
  visit?: Visit,
): void {
  const viewer = viewerOf(online, c.get("player")?.id);
  if (viewer !== "spectator") matches.presence.visit(online, viewer, visit);
}

/** Takes a daily match's result out of the visitor's inbox. */
async function noteResultSeen(c: WebContext, { inbox }: Pick<MatchParts, "inbox">, online: OnlineMatch): Promise<void> {
  const player = c.get("player");
  if (player && online.match.result && isDaily(online.terms)) await inbox.see(player.id, online.id);
}

export async function showMatch(
  c: WebContext,
  parts: MatchParts,
  online: OnlineMatch,
  extras: PageExtras,
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  await c.var.readMasthead?.();
  const talk = await talkFor(c, parts, online);
  const review = online.match.result ? await parts.reviews.kept(online.id) : undefined;
  const props = propsFor(c, parts, online);
  const seconds = refreshSeconds(props.online, {
    reading: Boolean(extras.open ?? extras.warns ?? extras.notice ?? extras.rejected),
    justEnded: online.endedAt !== null && parts.clock.now() - online.endedAt < REMATCH_WINDOW_MS,
  });
  noteVisit(c, parts, online, { backInMs: (seconds ?? 0) * 1000 });
  const refresh = seconds === undefined ? undefined : { seconds, url: refreshUrl(props.online, extras) };
  const page = { ...c.var.page, path: matchPath(online.id) };
  return c.html(
    <MatchPage
      {...props}
      {...extras}
      page={page}
      talk={talk}
      review={review}
      refresh={refresh}
      pollMs={pollMs(props.online)}
      watchers={parts.matches.watchers.countOf(online.id)}
    />,
    status,
  );
}

function refreshUrl({ id, match }: OnlineView, { open }: PageExtras): string {
  const query = open ? `?open=${open}` : match.phase === "over" ? "?follow" : "";
  return matchPath(id) + query;
}

/** Responds to a command with what changed, or with the reason for its refusal and the current board. */
export function respondToChange(
  c: WebContext,
  parts: MatchParts,
  { before, after, refusal }: Change,
  circumstances: Circumstances = {},
): Response | Promise<Response> {
  noteVisit(c, parts, after);
  if (refusal) return respondToRefusal(c, parts, after, refusal, circumstances);
  const { picked } = circumstances;
  const response = isHtmx(c)
    ? c.html(updateFor(c, parts, { before, after }))
    : goTo(c, matchPath(after.id) + (picked === undefined ? "" : `?ship=${picked}`));
  return after.match.result ? noteResultSeen(c, parts, after).then(() => response) : response;
}

function updateFor(c: WebContext, parts: MatchParts, change: Change): string {
  const { before, after } = change;
  const { t, cosmeticUrls } = c.get("page");
  const viewer = viewerOf(after, c.get("player")?.id);
  const context = { viewer, t, cosmeticUrls, origin: c.get("origin"), page: requestHeader(c, "flotilla-page") };
  const update = parts.streams.audienceOf(after.id)?.respond(context, change);
  return update ?? updateSince(propsFor(c, parts, before).online, propsFor(c, parts, after));
}

function respondToRefusal(
  c: WebContext,
  parts: MatchParts,
  online: OnlineMatch,
  refusal: OnlineRefusal,
  { typed, plan, picked }: Circumstances,
): Response | Promise<Response> {
  const message = explain(c.var.page.t.refusals, refusal);
  const status = statusOf(refusal);
  const rejected = typed !== undefined && status === 422 ? { ...typed, message } : undefined;
  const rejectedPlan = plan === undefined || refusal.reason === "stale" ? undefined : { text: plan, message };
  if (!isHtmx(c))
    return showMatch(
      c,
      parts,
      online,
      { rejected, rejectedPlan, picked, notice: rejected ? undefined : message },
      status,
    );
  const said = rejected ? fieldErrorUpdate(message) : noticeUpdate(message);
  return c.html(wholeUpdate({ ...propsFor(c, parts, online), rejected, rejectedPlan }) + said, status);
}
