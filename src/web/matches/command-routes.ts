import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import type { Blocks } from "../../features/blocks/index.ts";
import type { Change, SeatCommand } from "../../features/matches/index.ts";
import { nextIdFor, viewerOf } from "../../features/matches/index.ts";
import { fleetForm, readyForm, shipForm, shotForm } from "../board/forms.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, indexField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { findMatch, type MatchParts, respondToChange } from "./responses.tsx";

const leaveForm = z.object({ confirmed: checkboxField });
const planForm = z.object({ cells: textField, since: indexField });

/** The routes for a player's commands in a match. */
export function commandRoutes(guard: Guards, parts: MatchParts & { readonly blocks: Blocks }): Hono<Env> {
  async function play(c: WebContext, command: SeatCommand): Promise<Change> {
    const change = await parts.matches.play(c.req.param("id") ?? "", { ...command, playerId: c.get("player")?.id });
    if (!change) throw new ProblemError("no-such-match");
    return change;
  }

  const plain =
    (command: SeatCommand) =>
    async (c: WebContext): Promise<Response> =>
      respondToChange(c, parts, await play(c, command));

  const offering =
    (command: SeatCommand) =>
    async (c: WebContext): Promise<Response> => {
      const change = await play(c, command);
      const { nextId } = change.after;
      return nextId === null || change.refusal ? respondToChange(c, parts, change) : goTo(c, matchPath(nextId));
    };

  return new Hono<Env>()
    .post("/m/:id/shots", guard.matchCommand({ metric: "shot" }), async (c) => {
      const order = await readForm(c, shotForm);
      const change = await play(c, { type: "fire", ...order });
      return respondToChange(
        c,
        parts,
        change,
        order.typed ? { typed: { text: order.cell, weapon: order.weapon } } : {},
      );
    })
    .post("/m/:id/fleet", guard.matchCommand(), async (c) => {
      const { fleet, typed } = await readForm(c, fleetForm);
      return respondToChange(
        c,
        parts,
        await play(c, { type: "set-fleet", text: fleet }),
        typed ? { typed: { text: fleet } } : {},
      );
    })
    .post("/m/:id/ships", guard.matchCommand(), async (c) => {
      const command = await readForm(c, shipForm);
      return respondToChange(c, parts, await play(c, command), { picked: command.ship });
    })
    .post("/m/:id/shuffle", guard.matchCommand(), plain({ type: "shuffle" }))
    .post("/m/:id/ready", guard.matchCommand(), async (c) =>
      respondToChange(c, parts, await play(c, await readForm(c, readyForm))),
    )
    .post("/m/:id/place", guard.matchCommand(), plain({ type: "place-early" }))
    .post("/m/:id/plan", guard.matchCommand(), async (c) => {
      const { cells, since } = await readForm(c, planForm);
      return respondToChange(c, parts, await play(c, { type: "plan", cells, turn: since }), { plan: cells });
    })
    .post("/m/:id/control", guard.matchCommand(), plain({ type: "take-control" }))
    .post("/m/:id/decline", guard.matchCommand(), plain({ type: "decline" }))
    .post("/m/:id/cancel", guard.matchCommand(), async (c) => {
      const change = await play(c, { type: "cancel" });
      const { match } = change.after;
      const nextId = nextIdFor(change.after, viewerOf(change.after, c.var.player?.id));
      if (match.phase !== "over" || change.refusal?.reason === "not-seated") return respondToChange(c, parts, change);
      return goTo(c, nextId === null ? "/" : matchPath(nextId));
    })
    .post("/m/:id/leave", guard.matchCommand(), async (c) => {
      if ((await readForm(c, leaveForm)).confirmed) return respondToChange(c, parts, await play(c, { type: "leave" }));
      return goTo(c, `${matchPath((await findMatch(c, parts)).id)}?open=leave`);
    })
    .post("/m/:id/rematch", guard.matchCommand(), async (c) => {
      await parts.blocks.hideOffers((await findMatch(c, parts)).id);
      return offering({ type: "rematch" })(c);
    })
    .post("/m/:id/withdraw", guard.matchCommand(), offering({ type: "withdraw-offer" }));
}
