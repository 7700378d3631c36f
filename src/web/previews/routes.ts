import { Hono } from "hono";
import { faceOf } from "../../../views/matches/props.ts";
import { replaySteps } from "../../analysis/hindsight.ts";
import { pairOf } from "../../engine/match/seat.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import type { MatchView } from "../../engine/match/view.ts";
import type { Matches } from "../../features/matches/index.ts";
import type { Thread } from "../../platform/thread.ts";
import { askedStep } from "../board/stepper.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { RenderCache } from "../http/render-cache.ts";
import { findMatch } from "../matches/responses.tsx";
import { createPictures, shotCounts } from "./pictures.ts";
import type { Bitmap } from "./png.ts";

interface Parts {
  readonly matches: Matches;
  readonly renderCache: RenderCache;
  /** The worker thread that encodes a bitmap as a PNG. */
  readonly encoder: Thread;
}

/** The pictures that chat apps show beside a link. Each is the same for everyone. */
export function previewRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const pictures = createPictures();

  async function encode(bitmap: Bitmap): Promise<Uint8Array<ArrayBuffer>> {
    const png = await parts.encoder.ask<Uint8Array<ArrayBuffer>>(bitmap);
    if (!png) throw new Error("The encoder of pictures gave no answer");
    return png;
  }

  const send = async (c: WebContext, key: readonly unknown[], draw: () => Bitmap): Promise<Response> =>
    c.body(await parts.renderCache.keep(c, "picture", key, () => encode(draw())), 200, { "Content-Type": "image/png" });

  return new Hono<Env>()
    .get("/preview.png", guard.page(), (c) => send(c, ["site"], () => pictures.poster("site")))
    .get("/preview-room.png", guard.page(), (c) => send(c, ["room"], () => pictures.poster("room")))
    .get("/m/:id/preview.png", guard.page(), async (c) => {
      const { id, match, seatStates } = await findMatch(c, parts);
      const view = viewFor(match, "spectator");
      const faces = pairOf((seat) => faceOf(seatStates[seat]?.occupant ?? null));
      const counts = shotCounts(view);
      const shots = counts[0] + counts[1];
      const shot = view.phase === "over" ? askedStep(c, "shot", shots, shots) : shots;
      // Every step of a replay carries the result, but only the last one should show it.
      const shown = (): MatchView => {
        const step = view.phase === "over" ? (replaySteps(view)[shot] ?? view) : view;
        return shot === shots ? step : { ...step, result: null };
      };
      return send(c, [id, view.phase, shot, faces], () => pictures.match(shown(), faces));
    });
}
