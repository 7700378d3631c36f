import { talkUpdate } from "../../../views/talk/remarks.tsx";
import { type OnlineMatch, viewerOf } from "../../features/matches/index.ts";
import type { Talk, TalkView } from "../../features/talk/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { WebContext } from "../http/context.ts";

/** A remark counts as recent for longer than any page goes between requests for the match's state. */
const RECENT_MS = 30_000;

interface Parts {
  readonly talk: Talk;
  readonly clock: Clock;
}

/** Returns undefined for a spectator, and in a match whose terms have no table talk. */
export async function talkFor(c: WebContext, { talk }: Parts, online: OnlineMatch): Promise<TalkView | undefined> {
  const viewer = viewerOf(online, c.var.player?.id);
  return viewer === "spectator" || !online.terms.talk ? undefined : (await talk.viewsOf(online.id))[viewer];
}

/** Renders a recent remark, for a tab that holds no stream in this process. */
export async function recentTalk(c: WebContext, parts: Parts, online: OnlineMatch): Promise<string> {
  const view = await talkFor(c, parts, online);
  const recent = view?.theirs && parts.clock.now() - view.theirs.saidAt < RECENT_MS;
  return recent ? talkUpdate(view, c.var.page.t) : "";
}
