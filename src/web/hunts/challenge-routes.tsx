import { Hono } from "hono";
import { z } from "zod";
import { type Board, BoardPage, type Visit } from "../../../views/hunts/board.tsx";
import { challengeBoard, hidingBoard, type NameOffer } from "../../../views/hunts/challenge.tsx";
import { ChallengesPage, SentPage } from "../../../views/hunts/challenge-pages.tsx";
import { challengePath, ownTryPath } from "../../../views/hunts/paths.ts";
import { resultsRefresh } from "../../../views/hunts/refresher.tsx";
import { Scores, SentChallenges } from "../../../views/hunts/scores.tsx";
import type { ArrangingCommand, ChallengeView, Hunts } from "../../features/hunts/index.ts";
import { isPending } from "../../features/hunts/index.ts";
import { lacksOwnName, type NamingParts, takeName } from "../accounts/naming.ts";
import { requirePlayer } from "../accounts/session.ts";
import { fleetForm, huntShotForm, readyForm, shipForm } from "../board/forms.ts";
import { asksForChanges, respondWithChanges, watchOf } from "../http/changes.tsx";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { keepZone } from "../http/zone.ts";
import { hunterOf, respondWithBoard, showBoard, showNoHunt, visitOf } from "./responses.tsx";
import { sentListOf } from "./sent-list.ts";

/** The board polls for changes only once the hunt is over, since until then no other player can change it. */
function boardOf(challenge: ChallengeView, visit: Visit, naming?: NameOffer): Board {
  const { id, own, result, scores } = challenge;
  const board = challengeBoard(challenge, visit, naming);
  if (!result) return board;
  const path = own ? ownTryPath(id) : challengePath(id);
  const pending = isPending(result);
  return { ...board, watch: watchOf(path, [result, scores], pending), refresh: resultsRefresh(path, pending) };
}

const nameForm = z.object({ name: textField });

interface Parts extends NamingParts {
  readonly hunts: Hunts;
}

/** Hiding a fleet for others, and hunting one. */
export function challengeRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { hunts, accounts } = parts;
  const { challenges } = hunts;

  async function arrange(c: WebContext, command: ArrangingCommand, typed?: string): Promise<Response> {
    const id = c.req.param("id") ?? "";
    await keepZone(c, accounts);
    const done = await challenges.arrange(id, c.var.player?.id, command);
    const { hiding, sent } = (done && (await challenges.view(id, c.var.player?.id))) ?? {};
    if (!done || !hiding) return showNoHunt(c, "no-such-challenge");
    // A page that was opened before the challenge was sent is redirected to the sent challenge.
    if (sent) return goTo(c, challengePath(id));
    const picked = "ship" in command ? command.ship : undefined;
    return respondWithBoard(c, {
      path: challengePath(id) + (picked === undefined ? "" : `?ship=${picked}`),
      refusal: done.refusal,
      typed,
      board: (visit) => hidingBoard(id, hiding, visit, picked),
    });
  }

  return new Hono<Env>()
    .get("/challenges", guard.page(), async (c) => {
      const sent = await sentListOf(c, hunts, c.req.query("few") !== undefined);
      if (asksForChanges(c)) return respondWithChanges(c, sent.watch, [<SentChallenges {...sent} t={c.var.page.t} />]);
      return c.html(<ChallengesPage {...visitOf(c)} sent={sent} />);
    })
    .post("/challenges", guard.guestForm({ limit: "rooms" }), async (c) =>
      goTo(c, challengePath(await challenges.draft((await requirePlayer(c)).id))),
    )
    .get("/c/:id", guard.page(), async (c) => {
      const challenge = await challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "no-such-challenge");
      const { id, hiding, scores } = challenge;
      const naming = challenge.view.moves.length === 0 && lacksOwnName(c, parts) ? {} : undefined;
      if (!hiding) return showBoard(c, boardOf(challenge, visitOf(c), naming));
      if (scores) {
        const watch = watchOf(challengePath(id), scores, scores.par === null);
        if (asksForChanges(c))
          return respondWithChanges(c, watch, [<Scores id="scores" scores={scores} t={c.var.page.t} />]);
        return c.html(<SentPage {...visitOf(c)} scores={scores} hiding={hiding} watch={watch} />);
      }
      const ship = c.req.query("ship");
      return showBoard(c, hidingBoard(id, hiding, visitOf(c), ship === undefined ? undefined : Number(ship)));
    })
    .get("/c/:id/try", guard.page(), async (c) => {
      const challenge = await challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "no-such-challenge");
      if (!challenge.own || !challenge.sent) return goTo(c, challengePath(challenge.id));
      return showBoard(c, boardOf(challenge, visitOf(c)));
    })
    .post("/c/:id/shots", guard.guestForm({ metric: "shot" }), async (c) => {
      const id = c.req.param("id");
      const { typed, ...shot } = await readForm(c, huntShotForm);
      const fired = await challenges.fire(id, hunterOf(c), shot);
      const challenge = fired && (await challenges.view(id, c.var.player?.id));
      if (!challenge) return showNoHunt(c, "no-such-challenge");
      return respondWithBoard(c, {
        path: challenge.own ? ownTryPath(id) : challengePath(id),
        refusal: fired.refusal,
        typed: typed ? shot.cell : undefined,
        board: (visit) => boardOf(challenge, visit),
      });
    })
    .post("/c/:id/name", guard.guestForm(), async (c) => {
      const challenge = await challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "no-such-challenge");
      const path = challengePath(challenge.id);
      const rejected = await takeName(c, parts, (await readForm(c, nameForm)).name);
      if (!rejected) return goTo(c, path);
      return c.html(
        <BoardPage page={{ ...c.var.page, path }} board={boardOf(challenge, visitOf(c), { rejected })} />,
        422,
      );
    })
    .post("/c/:id/fleet", guard.form(), async (c) => {
      const { fleet, typed } = await readForm(c, fleetForm);
      return arrange(c, { type: "set-fleet", text: fleet }, typed ? fleet : undefined);
    })
    .post("/c/:id/ships", guard.form(), async (c) => arrange(c, await readForm(c, shipForm)))
    .post("/c/:id/shuffle", guard.form(), (c) => arrange(c, { type: "shuffle" }))
    .post("/c/:id/ready", guard.form(), async (c) => arrange(c, await readForm(c, readyForm)));
}
