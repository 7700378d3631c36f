import { Hono } from "hono";
import { challengeBoard, hidingBoard } from "../../../views/hunts/challenge.tsx";
import { challengePath, ownTryPath } from "../../../views/hunts/paths.ts";
import { ChallengesPage, SentPage } from "../../../views/pages/challenges.tsx";
import type { ArrangingCommand } from "../../features/hunts/challenges.ts";
import { goTo } from "../answers.tsx";
import { fleetForm, huntShotForm, readyForm, shipForm } from "../board-forms.ts";
import { readForm } from "../forms.ts";
import { answerBoard, hunterOf, showBoard, showNoHunt, visitOf } from "../hunt-answers.tsx";
import { requirePlayer } from "../middleware/session.ts";
import type { Env, Services, WebContext } from "../services.ts";

/** Hiding a fleet for others, and hunting one. */
export function challengeRoutes(services: Services): Hono<Env> {
  const { challenges } = services.hunts;

  async function arrange(c: WebContext, command: ArrangingCommand, typed?: string): Promise<Response> {
    const id = c.req.param("id") ?? "";
    const done = await challenges.arrange(id, c.var.player?.id, command);
    const { hiding, sent } = (done && (await challenges.view(id, c.var.player?.id))) ?? {};
    if (!done || !hiding) return showNoHunt(c, "challenge");
    // A page left open since before Ready is led to the fleet as it was sent.
    if (sent) return goTo(c, challengePath(id));
    const picked = "ship" in command ? command.ship : undefined;
    return answerBoard(c, {
      path: challengePath(id) + (picked === undefined ? "" : `?ship=${picked}`),
      refusal: done.refusal,
      typed,
      board: (visit) => hidingBoard(id, hiding, visit, picked),
    });
  }

  return new Hono<Env>()
    .get("/challenges", async (c) => {
      const sent = c.var.player ? await challenges.sentBy(c.var.player.id) : [];
      return c.html(<ChallengesPage {...visitOf(c)} sent={sent} />);
    })
    .post("/challenges", async (c) =>
      goTo(c, challengePath(await challenges.draft((await requirePlayer(c, services)).id))),
    )
    .get("/c/:id", async (c) => {
      const challenge = await challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "challenge");
      const { id, hiding, scores } = challenge;
      if (!hiding) return showBoard(c, challengeBoard(challenge, visitOf(c)));
      if (scores) return c.html(<SentPage {...visitOf(c)} scores={scores} hiding={hiding} />);
      const ship = c.req.query("ship");
      return showBoard(c, hidingBoard(id, hiding, visitOf(c), ship === undefined ? undefined : Number(ship)));
    })
    .get("/c/:id/try", async (c) => {
      const challenge = await challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "challenge");
      if (!challenge.own || !challenge.sent) return goTo(c, challengePath(challenge.id));
      return showBoard(c, challengeBoard(challenge, visitOf(c)));
    })
    .post("/c/:id/shots", async (c) => {
      const id = c.req.param("id");
      const { typed, ...shot } = await readForm(c, huntShotForm);
      const fired = await challenges.fire(id, hunterOf(c, services), shot);
      const challenge = fired && (await challenges.view(id, c.var.player?.id));
      if (!challenge) return showNoHunt(c, "challenge");
      return answerBoard(c, {
        path: challenge.own ? ownTryPath(id) : challengePath(id),
        refusal: fired.refusal,
        typed: typed ? shot.cell : undefined,
        board: (visit) => challengeBoard(challenge, visit),
      });
    })
    .post("/c/:id/fleet", async (c) => {
      const { fleet, typed } = await readForm(c, fleetForm);
      return arrange(c, { type: "set-fleet", text: fleet }, typed ? fleet : undefined);
    })
    .post("/c/:id/ships", async (c) => arrange(c, await readForm(c, shipForm)))
    .post("/c/:id/shuffle", (c) => arrange(c, { type: "shuffle" }))
    .post("/c/:id/ready", async (c) => arrange(c, await readForm(c, readyForm)));
}
