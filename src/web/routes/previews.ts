import { Hono } from "hono";
import { viewFor } from "../../engine/secrecy.ts";
import { findMatch } from "../match-answers.tsx";
import { createPictures } from "../previews/pictures.ts";
import { type Bitmap, encodePng } from "../previews/png.ts";
import { replaySteps } from "../replay-steps.ts";
import type { Env, Services, WebContext } from "../services.ts";
import { askedStep } from "../steps.ts";

/** The pictures that chat apps show beside a link. Each is the same for everyone. */
export function previewRoutes(services: Services): Hono<Env> {
  const pictures = createPictures();
  const send = async (c: WebContext, picture: Bitmap): Promise<Response> =>
    c.body(await encodePng(picture), 200, { "Content-Type": "image/png" });

  return new Hono<Env>()
    .get("/preview.png", (c) => send(c, pictures.poster("site")))
    .get("/preview-room.png", (c) => send(c, pictures.poster("room")))
    .get("/m/:id/preview.png", async (c) => {
      const view = viewFor((await findMatch(c, services)).match, "spectator");
      const steps = view.phase === "over" ? replaySteps(view) : [view];
      const last = steps.length - 1;
      return send(c, pictures.charts(steps[askedStep(c, "shot", last, last)] ?? view));
    });
}
