import { Hono } from "hono";
import { z } from "zod";
import type { Rejected } from "../../../views/board/board-props.ts";
import { InvitationPage, NoRoomPage } from "../../../views/lobby/invitation-page.tsx";
import { matchPath } from "../../../views/matches/props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import { tournamentPath } from "../../../views/tournaments/paths.ts";
import { literal } from "../../../views/ui/literals.ts";
import { type CodeRefusal, parseRoomCode, type Rooms } from "../../features/lobby/index.ts";
import { type OnlineMatch, type OnlineView, viewerOf } from "../../features/matches/index.ts";
import type { Tournaments } from "../../features/tournaments/index.ts";
import { lacksOwnName, type NamingParts, takeName } from "../accounts/naming.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { propsFor, type ViewParts } from "../matches/responses.tsx";
import { chosenRules, rulesForm } from "./rules-form.ts";
import { goToSeat, type SeatingParts } from "./seating.ts";

const roomForm = rulesForm.extend({ listed: checkboxField });
const joinForm = z.object({ name: textField });

type Reply = Response | Promise<Response>;
type NoRoom = CodeRefusal | { readonly reason: "no-such-room"; readonly part: string };

interface Parts extends ViewParts, NamingParts, SeatingParts {
  readonly rooms: Rooms;
  readonly tournaments: Pick<Tournaments, "view">;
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
    if (!room && (await parts.tournaments.view(code.value, undefined))) return goTo(c, tournamentPath(code.value));
    if (!room) return noRoom(c, typed, { reason: "no-such-room", part: literal(code.value) });
    refuseIfClosed(room);
    return found(room, code.value);
  }

  function showInvitation(c: WebContext, room: OnlineView, code: string, rejected?: Rejected): Reply {
    const offersName = rejected !== undefined || lacksOwnName(c, parts);
    const props = { room, code, offersName, rejected, ticket: ticketFor(c) };
    return c.html(<InvitationPage {...props} page={{ ...c.var.page, path: `/r/${code}` }} />, rejected ? 422 : 200);
  }

  return new Hono<Env>()
    .post("/rooms", guard.guestForm({ limit: "rooms" }), async (c) => {
      const { listed, ...form } = await readForm(c, roomForm);
      const choice = chosenRules(form);
      const host = await requirePlayer(c);
      return goToSeat(c, parts, host, await parts.rooms.create(host, { ...choice, listed }));
    })
    .get("/r", guard.page(), (c) => withRoom(c, c.req.query("code") ?? "", (_, code) => goTo(c, `/r/${code}`)))
    .get("/r/:code", guard.page(), (c) =>
      withRoom(c, c.req.param("code"), (room, code) => {
        const { online } = propsFor(c, parts, room);
        if (online.match.phase !== "waiting" || online.match.viewer !== "spectator") return goTo(c, matchPath(room.id));
        return showInvitation(c, online, code);
      }),
    )
    .post("/r/:code/join", guard.guestForm(), (c) =>
      withRoom(c, c.req.param("code"), async (room, code) => {
        const rejected = await takeName(c, parts, (await readForm(c, joinForm)).name);
        if (rejected) return showInvitation(c, propsFor(c, parts, room).online, code, rejected);
        const player = await requirePlayer(c);
        const { after } = (await parts.matches.play(room.id, { type: "join", player })) ?? { after: room };
        refuseIfClosed(after);
        return viewerOf(after, player.id) === "spectator"
          ? goTo(c, `${matchPath(room.id)}?taken`)
          : goToSeat(c, parts, player, after);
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
