import { Hono } from "hono";
import { boardPropsOf, matchPath } from "../../../views/matches/props.ts";
import { NoReplayPage, ReplayPage, replayFrames } from "../../../views/replays/page.tsx";
import { unmarked } from "../../../views/ui/literals.ts";
import { recordText } from "../../engine/notation/record-text.ts";
import { localDay } from "../../platform/calendar.ts";
import { askedPosition } from "../board/stepper.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { RenderCache } from "../http/render-cache.ts";
import { findMatch, propsFor, type ViewParts } from "../matches/responses.tsx";
import { replaySteps } from "./steps.ts";

interface Parts extends ViewParts {
  readonly renderCache: RenderCache;
}

/** A match's replay and text record. Until the match is over, both respond with 409 and show neither sea. */
export function replayRoutes(guard: Guards, parts: Parts): Hono<Env> {
  return new Hono<Env>()
    .get("/m/:id/replay", guard.page(), async (c) => {
      const props = { ...propsFor(c, parts, await findMatch(c, parts)), page: c.var.page };
      const { id, match, seats } = props.online;
      if (match.phase !== "over") return c.html(<NoReplayPage {...props} />, 409);
      if (match.moves.length === 0) return c.html(<NoReplayPage {...props} />);
      await c.var.rejoinQueue();
      const steps = replaySteps(match);
      const position = askedPosition(c, { path: `${matchPath(id)}/replay`, field: "shot", last: steps.length - 1 });
      const replay = { ...props, steps, position };
      const key = [
        id,
        match.viewer,
        props.t.site.language,
        seats.map(({ identity, equippedIds }) => [identity, equippedIds]),
      ];
      const frames = await parts.renderCache.keep(c, "replay", key, () => replayFrames(replay));
      return c.html(<ReplayPage {...replay} frames={frames} />);
    })
    .get("/m/:id/record", guard.page(), async (c) => {
      const online = await findMatch(c, parts);
      const props = { ...propsFor(c, parts, online), page: c.var.page };
      if (online.endedAt === null) return c.html(<NoReplayPage {...props} />, 409);
      const { view, names } = boardPropsOf(props);
      const day = localDay(online.endedAt, c.var.player?.zone ?? null);
      return c.text(recordText(view, [unmarked(names[0]), unmarked(names[1])], online.endedAt), 200, {
        "Content-Disposition": `attachment; filename="flotilla-${day}-${online.id.slice(0, 6)}.txt"`,
      });
    });
}
