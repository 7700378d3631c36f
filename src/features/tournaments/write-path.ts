import { and, eq, isNull, sql } from "drizzle-orm";
import { pairOf, SEATS } from "../../engine/match/seat.ts";
import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { isMissingReference } from "../../platform/db/missing-reference.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { createSerial } from "../../platform/serial.ts";
import { isLockedOut, PLAYER_CHANGED, type Player } from "../accounts/index.ts";
import {
  changeAlias,
  type Matches,
  matches as matchRows,
  type Participant,
  underAlias,
  type Writer,
} from "../matches/index.ts";
import type { Site } from "../site/index.ts";
import { TOURNAMENT_DUE } from "./events.ts";
import { decide, holderOf, type TournamentCommand, type TournamentRefusal } from "./model/decide.ts";
import { withOutcomeOf } from "./model/outcome.ts";
import { afterPairing, afterTime } from "./model/progress.ts";
import {
  entrantOf,
  numbered,
  type Pairing,
  runningPairings,
  type Tournament,
  withoutEntrant,
} from "./model/tournament.ts";
import { loadRest, save } from "./store.ts";
import { pairings, tournaments } from "./tables.ts";

/** What a removed entrant is called in their matches, since their name may be why they were removed. */
const NO_NAME = "–";

interface Request {
  readonly player: Player;
  readonly command: TournamentCommand;
}

/** Carries out the request, if there is one, and whatever else has fallen due. Returns why it was refused, if it was. */
export type ChangeTournament = (code: string, request?: Request) => Promise<TournamentRefusal | undefined>;

export interface WriteParts {
  readonly matches: Pick<Matches, "transaction" | "presence">;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: Random;
  readonly site: Site;
}

/** The only way to change a tournament. Its row's lock puts changes in order, and its matches share the transaction. */
export function createWritePath({ matches, bus, clock, random, site }: WriteParts): ChangeTournament {
  // The lock alone would be correct. The queue keeps a class that joins at once from using up the connection pool.
  const inTurn = createSerial();

  async function change(writer: Participant, tx: Db, code: string, request?: Request) {
    const [row] = await tx.select().from(tournaments).where(eq(tournaments.code, code)).for("no key update");
    if (!row) return {};
    const before = await loadRest(tx, row);
    const now = clock.now();
    const caughtUp = afterTime(await withEndedMatches(writer, tx, before), now, random);
    const current = await withNameFreed(tx, caughtUp, request?.command);
    const decision = request ? decide(current, request.player, request.command, { now, random }) : undefined;
    if (decision && !decision.ok) return { refusal: decision.refusal };
    const decided = afterTime(decision?.value ?? current, now, random);
    const { tournament, dueAt } = afterPairing(await refereed(writer, decided, request), now, site.options().draining);
    for (const pairing of tournament.pairings.slice(before.pairings.length))
      await openMatch(writer, tournament, pairing);
    await save(tx, before, { ...tournament, version: before.version + 1 }, { now, dueAt });
    const number = request && renamedBy(request, tournament);
    return { renamedId: number === undefined ? undefined : await renameSeats(tx, tournament, number) };
  }

  async function attempt(code: string, request?: Request): Promise<TournamentRefusal | undefined> {
    await matches.presence.flush();
    const { refusal, renamedId } = await matches.transaction((writer, tx) => change(writer, tx, code, request));
    if (renamedId) bus.publish(PLAYER_CHANGED, { playerId: renamedId });
    if (!refusal) bus.publish(TOURNAMENT_DUE, null);
    return refusal;
  }

  return (code, request) =>
    inTurn(() =>
      attempt(code, request).catch((error: unknown) => {
        // An entrant was deleted just as they were paired, and the second attempt knows it.
        if (isMissingReference(error)) return attempt(code, request);
        throw error;
      }),
    );
}

async function withEndedMatches(writer: Participant, tx: Db, before: Tournament): Promise<Tournament> {
  const ended = await tx
    .select({ id: matchRows.id })
    .from(pairings)
    .innerJoin(matchRows, eq(matchRows.id, pairings.matchId))
    .where(and(eq(pairings.code, before.code), isNull(pairings.outcome), sql`phase = 'over'`));
  let tournament = before;
  for (const { id } of ended) {
    const online = await writer.load(id);
    if (online) tournament = withOutcomeOf(tournament, online);
  }
  return tournament;
}

/** Before the start, a guest who has signed out for good gives way to whoever joins under their name. */
async function withNameFreed(tx: Db, tournament: Tournament, command?: TournamentCommand): Promise<Tournament> {
  if (tournament.phase !== "open" || command?.type !== "join" || command.name === undefined) return tournament;
  const holder = holderOf(tournament, command.name);
  return holder?.player && (await isLockedOut(tx, holder.player.id)) ? withoutEntrant(tournament, holder) : tournament;
}

/** Ends the matches that must not go on. */
async function refereed(writer: Writer, before: Tournament, request?: Request): Promise<Tournament> {
  let tournament = before;
  for (const pairing of runningPairings(before)) {
    const command = commandFor(before, pairing, request);
    const change = command && pairing.matchId !== null && (await writer.play(pairing.matchId, command));
    if (change) tournament = withOutcomeOf(tournament, change.after);
  }
  return tournament;
}

function commandFor(
  tournament: Tournament,
  pairing: Pairing,
  request?: Request,
): Parameters<Writer["play"]>[1] | undefined {
  if (tournament.phase === "over") return { type: "settle-by-hits" };
  if (!request) return undefined;
  const { command, player } = request;
  const number = "number" in command ? command.number : entrantOf(tournament, player.id)?.number;
  const seat = SEATS.find((each) => pairing.entrants[each] === number);
  if (seat === undefined) return undefined;
  if (command.type === "settle") return { type: "rule", winner: seat };
  if (command.type === "remove" || command.type === "expel")
    return { type: "eject", playerId: numbered(tournament, number)?.player?.id };
  return command.type === "rest" ? { type: "excuse", seat } : undefined;
}

async function openMatch(writer: Writer, tournament: Tournament, { matchId, entrants }: Pairing): Promise<void> {
  const { format, rules, clocks } = tournament;
  const [host, opponent] = pairOf((seat) => {
    const entrant = numbered(tournament, entrants[seat]);
    return entrant?.player && underAlias(entrant.player, entrant.name);
  });
  if (matchId && host && opponent) await writer.open({ id: matchId, kind: format, rules, clocks, host, opponent });
}

/** The number of the entrant whose name the request has changed or taken away. */
function renamedBy({ command, player }: Request, after: Tournament): number | undefined {
  if (command.type === "rename" || command.type === "remove") return command.number;
  const own = command.type === "expel" ? entrantOf(after, player.id) : undefined;
  return own?.status === "removed" ? own.number : undefined;
}

/** Gives the entrant's matches their new name, and returns their player's id. */
async function renameSeats(tx: Db, tournament: Tournament, number: number): Promise<string | undefined> {
  const entrant = numbered(tournament, number);
  const matchIds = tournament.pairings.flatMap(({ entrants, matchId }) =>
    entrants.includes(number) ? (matchId ?? []) : [],
  );
  if (entrant?.player)
    await changeAlias(tx, entrant.player.id, matchIds, entrant.status === "removed" ? NO_NAME : entrant.name);
  return entrant?.player?.id;
}
