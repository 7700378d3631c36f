import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import type { Change, SeatCommand } from "../../features/matches/index.ts";
import { nextIdFor, viewerOf } from "../../features/matches/index.ts";
import { fleetForm, readyForm, shipForm, shotForm } from "../board/forms.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import type { Services } from "../services.ts";
import { findMatch, respondToChange } from "./responses.tsx";

const leaveForm = z.object({ confirmed: checkboxField });

/** Acting in a match. */
export function commandRoutes(services: Services): Hono<Env> {
  async function play(c: WebContext, command: SeatCommand): Promise<Change> {
    const change = await services.matches.play(c.req.param("id") ?? "", { ...command, playerId: c.get("player")?.id });
    if (!change) throw new ProblemError("no-such-match");
    return change;
  }

  const plain =
    (command: SeatCommand) =>
    async (c: WebContext): Promise<Response> =>
      respondToChange(c, services, await play(c, command));

  const offering =
    (command: SeatCommand) =>
    async (c: WebContext): Promise<Response> => {
      const change = await play(c, command);
      const { nextId } = change.after;
      return nextId === null || change.refusal ? respondToChange(c, services, change) : goTo(c, matchPath(nextId));
    };

  return new Hono<Env>()
    .post("/:id/shots", async (c) => {
      const { cell, turn, typed } = await readForm(c, shotForm);
      return respondToChange(
        c,
        services,
        await play(c, { type: "fire", cell, turn, typed }),
        typed ? { typed: cell } : {},
      );
    })
    .post("/:id/fleet", async (c) => {
      const { fleet, typed } = await readForm(c, fleetForm);
      return respondToChange(
        c,
        services,
        await play(c, { type: "set-fleet", text: fleet }),
        typed ? { typed: fleet } : {},
      );
    })
    .post("/:id/ships", async (c) => {
      const command = await readForm(c, shipForm);
      return respondToChange(c, services, await play(c, command), { picked: command.ship });
    })
    .post("/:id/shuffle", plain({ type: "shuffle" }))
    .post("/:id/ready", async (c) => respondToChange(c, services, await play(c, await readForm(c, readyForm))))
    .post("/:id/control", plain({ type: "take-control" }))
    .post("/:id/cancel", async (c) => {
      const change = await play(c, { type: "cancel" });
      const { match } = change.after;
      const nextId = nextIdFor(change.after, viewerOf(change.after, c.var.player?.id));
      if (match.phase !== "over" || change.refusal?.reason === "not-seated")
        return respondToChange(c, services, change);
      return goTo(c, nextId === null ? "/" : matchPath(nextId));
    })
    .post("/:id/leave", async (c) => {
      if ((await readForm(c, leaveForm)).confirmed)
        return respondToChange(c, services, await play(c, { type: "leave" }));
      return goTo(c, `${matchPath((await findMatch(c, services)).id)}?open=leave`);
    })
    .post("/:id/rematch", offering({ type: "rematch" }))
    .post("/:id/withdraw", offering({ type: "withdraw-offer" }));
}
