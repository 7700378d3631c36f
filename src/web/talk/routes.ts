import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import { noticeUpdate } from "../../../views/matches/update.tsx";
import { talkUpdate } from "../../../views/talk/remarks.tsx";
import { type OnlineMatch, viewerOf } from "../../features/matches/index.ts";
import { PHRASES } from "../../features/talk/index.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, isHtmx } from "../http/responses.tsx";
import { findMatch, type MatchParts, noteVisit, showMatch } from "../matches/responses.tsx";
import { talkFor } from "./responses.ts";

const remarkForm = z.object({ phrase: z.enum(PHRASES) });
const muteForm = z.object({ muted: checkboxField });

type Reply = Response | Promise<Response>;

/** Table talk between a match's two players. */
export function talkRoutes(guard: Guards, parts: MatchParts): Hono<Env> {
  const { talk } = parts;

  function refuse(c: WebContext, online: OnlineMatch, notice: string, status: 403 | 409 | 429): Reply {
    return isHtmx(c) ? c.html(noticeUpdate(notice), status) : showMatch(c, parts, online, { notice }, status);
  }

  async function respond(c: WebContext, online: OnlineMatch): Promise<Response> {
    const view = isHtmx(c) ? await talkFor(c, parts, online) : undefined;
    return view ? c.html(talkUpdate(view, c.var.page.t)) : goTo(c, matchPath(online.id));
  }

  const seated =
    (act: (c: WebContext, online: OnlineMatch, playerId: string) => Promise<Response>) =>
    async (c: WebContext): Promise<Response> => {
      const online = await findMatch(c, parts);
      const { player, page } = c.var;
      if (!player || viewerOf(online, player.id) === "spectator")
        return refuse(c, online, page.t.talk.playersOnly, 403);
      noteVisit(c, parts, online);
      return act(c, online, player.id);
    };

  const say = seated(async (c, online, playerId) => {
    const { phrase } = await readForm(c, remarkForm);
    const words = c.var.page.t.talk;
    const heard = online.terms.talk && online.seatStates.every((seatState) => seatState?.occupant.kind === "player");
    if (!heard) return refuse(c, online, words.nobodyThere, 409);
    const seconds = Math.ceil((await talk.say(online.id, playerId, phrase)) / 1000);
    if (seconds === 0) return respond(c, online);
    c.header("Retry-After", String(seconds));
    return refuse(c, online, words.tooMuch(seconds), 429);
  });

  const mute = seated(async (c, online, playerId) => {
    await talk.setMuted(online.id, playerId, (await readForm(c, muteForm)).muted);
    return respond(c, online);
  });

  return new Hono<Env>().post("/m/:id/talk", guard.matchCommand(), say).post("/m/:id/mute", guard.matchCommand(), mute);
}
