import { explain } from "../../../views/messages/sentences.ts";
import { contenderName } from "../../../views/tournaments/contender.tsx";
import { unmarked } from "../../../views/ui/literals.ts";
import { rulesFor } from "../../engine/variants/variants.ts";
import { parseRoomCode, type Rooms, timingFor } from "../../features/lobby/index.ts";
import { asOccupant, isDaily, type OnlineMatch, viewerOf, type Writer } from "../../features/matches/index.ts";
import type { Names } from "../../features/names/index.ts";
import type { Tournaments } from "../../features/tournaments/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { newToken } from "../../platform/tokens.ts";
import { findTournament } from "../tournaments/responses.tsx";
import { apiError } from "./errors.ts";
import { type MatchParts, refused, shown } from "./match-routes.ts";
import { OPERATIONS } from "./operations.ts";
import type { Call, Serve } from "./serving.ts";

export interface SeatingParts extends MatchParts {
  readonly rooms: Rooms;
  readonly tournaments: Tournaments;
  readonly names: Names;
  readonly settings: Settings;
}

/** A fleet that is refused throws, which undoes the transaction that took the seat. */
async function readied(call: Call<{ fleet?: string }>, writer: Writer, online: OnlineMatch): Promise<OnlineMatch> {
  const seat = viewerOf(online, call.bot.id);
  if (seat === "spectator") throw apiError(409, "room-taken", "That room is full, or has closed.");
  if (online.match.phase !== "placing" || online.match.ready[seat]) return online;
  const change = await writer.play(online.id, { type: "ready", layout: call.body.fleet, playerId: call.bot.id });
  if (change?.refusal) throw refused(call, change.refusal);
  return change?.after ?? online;
}

/** A bot gets a match against one of ours, in a room or in a tournament. It cannot enter Quick match. */
export function serveSeating(serve: Serve, parts: SeatingParts): void {
  const { matches, rooms, tournaments, names, settings } = parts;

  serve(OPERATIONS.createMatch, async (call) => {
    const { opponent: level, variant, ...switches } = call.body;
    const rules = rulesFor(variant, switches);
    if (!rules.ok) throw apiError(422, rules.refusal.reason, "That variant does not allow fireAgain.");
    // A slow clock leaves time to debug, and still ends the match of a bot that has crashed.
    const { clocks } = timingFor("relaxed", settings.clocks, rules.value);
    const online = await matches.transaction(async (writer) => {
      const opening = { id: newToken(), kind: "bot", rules: rules.value, clocks, host: asOccupant(call.bot) } as const;
      return readied(
        call,
        writer,
        (await writer.open({ ...opening, opponent: { kind: "bot", level } })) as OnlineMatch,
      );
    });
    return shown(call, parts, online);
  });

  serve(OPERATIONS.joinRoom, async (call) => {
    const code = parseRoomCode(call.c.req.param("code") ?? "");
    const room = code.ok && (await rooms.find(code.value));
    if (!room) throw apiError(404, "no-such-room", "No room has that code.");
    if (isDaily(room.terms)) throw apiError(409, "daily-room", "A bot cannot play with a day for each turn.");
    const online = await matches.transaction(async (writer) => {
      const joined = await writer.play(room.id, { type: "join", player: call.bot });
      return readied(call, writer, joined?.after ?? room);
    });
    return shown(call, parts, online);
  });

  serve(OPERATIONS.joinTournament, async ({ c, bot: player }) => {
    const { t } = c.var.page;
    const { code, own: before, generatedNames } = await findTournament(c, parts);
    const join = {
      type: "join",
      name: generatedNames ? undefined : player.name,
      spareNames: names.in().flat(),
    } as const;
    const command = typeof before !== "object" ? join : before.state === "resting" && ({ type: "play" } as const);
    let refusal = command ? await tournaments.change(code, { player, command }) : undefined;
    // A bot cannot be renamed, and a class may well have two of one name.
    if (refusal?.reason === "name-taken")
      refusal = await tournaments.change(code, { player, command: { ...join, name: undefined } });
    const { own, phase } = await findTournament(c, parts);
    if (typeof own !== "object") {
      const why = refusal ?? { reason: "removed" };
      throw apiError(why.reason === "no-bots" ? 403 : 409, why.reason, explain(t.tournaments.refusals, why));
    }
    return { code, name: unmarked(contenderName(own, t)), phase, place: own.place, out: own.state === "out" };
  });
}
