import type { ContentfulStatusCode } from "hono/utils/http-status";
import { MatchPage } from "../../../views/matches/page.tsx";
import { matchPath, type OnlineProps } from "../../../views/matches/props.ts";
import { fieldErrorUpdate, noticeUpdate, updateSince, wholeUpdate } from "../../../views/matches/update.tsx";
import { explain } from "../../../views/messages/sentences.ts";
import type { Change, OnlineRefusal, Visit } from "../../features/matches/index.ts";
import { type OnlineMatch, type OnlineView, onlineViewFor, viewerOf } from "../../features/matches/index.ts";
import { statusOf } from "../board/refusal-status.ts";
import type { WebContext } from "../http/context.ts";
import { goTo, isHtmx, ProblemError } from "../http/responses.tsx";
import type { Services } from "../services.ts";
import { talkFor } from "../talk/responses.ts";
import { pollMs, refreshSeconds } from "./refresh.ts";

const REMATCH_WINDOW_MS = 120_000;

type PageExtras = Pick<OnlineProps, "rejected" | "picked" | "open"> & { readonly notice?: string };

interface Circumstances {
  /** What the player typed, to be handed back if it is refused. */
  readonly typed?: string;
  readonly picked?: number;
}

export async function findMatch(c: WebContext, { matches }: Services): Promise<OnlineMatch> {
  const online = await matches.load(c.req.param("id") ?? "");
  if (!online) throw new ProblemError("no-such-match");
  return online;
}

/** What this visitor may know of the match. Every answer about a match is drawn from it. */
export function propsFor(c: WebContext, { clock }: Services, online: OnlineMatch): OnlineProps {
  const viewer = viewerOf(online, c.var.player?.id);
  const { t, cosmeticUrls } = c.var.page;
  return { online: onlineViewFor(online, viewer, clock.now()), t, cosmeticUrls, origin: c.var.origin };
}

export function noteVisit(c: WebContext, { matches }: Services, online: OnlineMatch, visit?: Visit): void {
  const viewer = viewerOf(online, c.get("player")?.id);
  if (viewer !== "spectator") matches.presence.visit(online, viewer, visit);
}

export async function showMatch(
  c: WebContext,
  services: Services,
  online: OnlineMatch,
  extras: PageExtras,
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  const talk = await talkFor(c, services, online);
  const props = propsFor(c, services, online);
  const seconds = refreshSeconds(props.online, {
    reading: Boolean(extras.open ?? extras.notice ?? extras.rejected),
    justEnded: online.endedAt !== null && services.clock.now() - online.endedAt < REMATCH_WINDOW_MS,
  });
  noteVisit(c, services, online, { backInMs: (seconds ?? 0) * 1000 });
  const refresh = seconds === undefined ? undefined : { seconds, url: refreshUrl(props.online, extras) };
  const page = { ...c.var.page, path: matchPath(online.id) };
  return c.html(
    <MatchPage
      {...props}
      {...extras}
      page={page}
      talk={talk}
      refresh={refresh}
      pollMs={pollMs(props.online)}
      watchers={services.matches.watchers.countOf(online.id)}
    />,
    status,
  );
}

function refreshUrl({ id, match }: OnlineView, { open }: PageExtras): string {
  const query = open ? `?open=${open}` : match.phase === "over" ? "?follow" : "";
  return matchPath(id) + query;
}

/** Answers a command: with what changed, or with the reason it was refused and the present board. */
export function respondToChange(
  c: WebContext,
  services: Services,
  { before, after, refusal }: Change,
  circumstances: Circumstances = {},
): Response | Promise<Response> {
  noteVisit(c, services, after);
  if (refusal) return respondToRefusal(c, services, after, refusal, circumstances);
  if (isHtmx(c)) return c.html(updateFor(c, services, { before, after }));
  const { picked } = circumstances;
  return goTo(c, matchPath(after.id) + (picked === undefined ? "" : `?ship=${picked}`));
}

function updateFor(c: WebContext, services: Services, change: Change): string {
  const { before, after } = change;
  const { player, page, origin } = c.var;
  const { t, cosmeticUrls } = page;
  const context = { viewer: viewerOf(after, player?.id), t, cosmeticUrls, origin, page: c.req.header("Flotilla-Page") };
  const respond = services.streams.audienceOf(after.id)?.respond(context, change);
  return respond ?? updateSince(propsFor(c, services, before).online, propsFor(c, services, after));
}

function respondToRefusal(
  c: WebContext,
  services: Services,
  online: OnlineMatch,
  refusal: OnlineRefusal,
  { typed, picked }: Circumstances,
): Response | Promise<Response> {
  const message = explain(c.var.page.t.refusals, refusal);
  const status = statusOf(refusal);
  const rejected = typed !== undefined && status === 422 ? { text: typed, message } : undefined;
  if (!isHtmx(c))
    return showMatch(c, services, online, { rejected, picked, notice: rejected ? undefined : message }, status);
  const said = rejected ? fieldErrorUpdate(message) : noticeUpdate(message);
  return c.html(wholeUpdate({ ...propsFor(c, services, online), rejected }) + said, status);
}
