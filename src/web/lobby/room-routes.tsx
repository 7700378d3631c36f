import { Hono } from "hono";
import { z } from "zod";
import { InvitationPage, NoRoomPage } from "../../../views/lobby/invitation-page.tsx";
import { matchPath } from "../../../views/matches/props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import { literal } from "../../../views/ui/literals.ts";
import { rulesFor, VARIANTS } from "../../engine/variants/variants.ts";
import { type CodeRefusal, PACES, parseRoomCode, type Rooms } from "../../features/lobby/index.ts";
import { type OnlineMatch, viewerOf } from "../../features/matches/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { propsFor, type ViewParts } from "../matches/responses.tsx";

const roomForm = z.object({
  noTouch: checkboxField,
  fireAgain: checkboxField,
  listed: checkboxField,
  variant: z.enum(VARIANTS).default("classic"),
  clocks: z.enum(PACES).default("standard"),
});

type Reply = Response | Promise<Response>;
type NoRoom = CodeRefusal | { readonly reason: "no-such-room"; readonly part: string };

interface Parts extends ViewParts {
  readonly rooms: Rooms;
}

export function roomRoutes(guard: Guards, parts: Parts): Hono<Env> {
  async function withRoom(
    c: WebContext,
    typed: string,
    found: (room: OnlineMatch, code: string) => Reply,
  ): Promise<Response> {
    const code = parseRoomCode(typed);
    if (!code.ok) return noRoom(c, typed, code.refusal);
    const room = await parts.rooms.find(code.value);
    if (!room) return noRoom(c, typed, { reason: "no-such-room", part: literal(code.value) });
    refuseIfClosed(room);
    return found(room, code.value);
  }

  return new Hono<Env>()
    .post("/rooms", guard.guestForm({ limit: "rooms" }), async (c) => {
      const { variant, clocks: pace, listed, ...switches } = await readForm(c, roomForm);
      const rules = rulesFor(variant, switches);
      if (!rules.ok) throw new ProblemError(rules.refusal.reason);
      const room = await parts.rooms.create(await requirePlayer(c), { rules: rules.value, pace, listed });
      return goTo(c, matchPath(room.id));
    })
    .get("/r", guard.page(), (c) => withRoom(c, c.req.query("code") ?? "", (_, code) => goTo(c, `/r/${code}`)))
    .get("/r/:code", guard.page(), (c) =>
      withRoom(c, c.req.param("code"), (room, code) => {
        const { online } = propsFor(c, parts, room);
        if (online.match.phase !== "waiting" || online.match.viewer !== "spectator") return goTo(c, matchPath(room.id));
        return c.html(<InvitationPage page={c.var.page} room={online} code={code} ticket={ticketFor(c)} />);
      }),
    )
    .post("/r/:code/join", guard.guestForm(), (c) =>
      withRoom(c, c.req.param("code"), async (room) => {
        const player = await requirePlayer(c);
        const { after } = (await parts.matches.play(room.id, { type: "join", player })) ?? { after: room };
        refuseIfClosed(after);
        return goTo(c, matchPath(room.id) + (viewerOf(after, player.id) === "spectator" ? "?taken" : ""));
      }),
    );
}

function refuseIfClosed({ match, seatStates }: OnlineMatch): void {
  if (!match.result || seatStates[1]) return;
  throw new ProblemError(match.result.reason === "expired" ? "room-expired" : "room-cancelled");
}

function noRoom(c: WebContext, text: string, refusal: NoRoom): Reply {
  const { page } = c.var;
  return c.html(
    <NoRoomPage page={page} rejected={{ text, message: explain(page.t.lobby.codeRefusals, refusal) }} />,
    404,
  );
}
