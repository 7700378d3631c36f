import { pick, type Random } from "../../../engine/random.ts";
import { accept, type Result, refuse } from "../../../engine/result.ts";
import type { Player } from "../../accounts/index.ts";
import { lookAlikeKey } from "../../names/index.ts";
import { formatOf } from "./formats.ts";
import { ended, hasEnoughEntrants, resumed, started } from "./progress.ts";
import {
  type Entrant,
  entrantOf,
  isPresent,
  MOST_ENTRANTS,
  MOST_MINUTES,
  numbered,
  runningPairings,
  type Tournament,
  withEntrant,
  withoutEntrant,
} from "./tournament.ts";

export const EXTRA_MINUTES = 5;
/** If too few had joined by the set time, the start moves to this long after a join, so that the rest can follow. */
const LATE_START_MS = 2 * 60_000;

/** Beyond this many hosts, the earliest stops being one. */
const MOST_HOSTS = 5;
/** Removed entrants are remembered, so that they cannot join again. This bounds how many. */
const MOST_EVER = 1000;

type HostCommand =
  | { readonly type: "start" | "lock" | "unlock" | "pause" | "resume" | "end" }
  /** `minutes` is the length that the host's page showed, so that a press which is sent twice counts once. */
  | { readonly type: "add-time"; readonly minutes?: number }
  | { readonly type: "rename"; readonly number: number; readonly name: string }
  | { readonly type: "remove"; readonly number: number }
  /** Gives the match to the entrant with this number. */
  | { readonly type: "settle"; readonly number: number; readonly matchId: string };

export type TournamentCommand =
  /** With no `name`, or where names are generated, the entrant gets one of `spareNames`. */
  | { readonly type: "join"; readonly name: string | undefined; readonly spareNames: readonly string[] }
  | { readonly type: "withdraw" | "rest" | "play" }
  | { readonly type: "host"; readonly key: string }
  /** Takes out a player whom the operator has suspended. */
  | { readonly type: "expel" }
  | HostCommand;

export type TournamentRefusal =
  | {
      readonly reason:
        | "not-host"
        | "not-entered"
        | "removed"
        | "locked"
        | "begun"
        | "not-running"
        | "over"
        | "no-bots"
        | "name-taken"
        | "too-few"
        | "match-gone";
    }
  | { readonly reason: "full" | "too-long"; readonly most: number };

type Decision = Result<Tournament, TournamentRefusal>;

interface Moment {
  readonly now: number;
  readonly random: Random;
}

/** Returns the tournament after a player's command. A command that has nothing left to do is accepted. */
export function decide(tournament: Tournament, player: Player, command: TournamentCommand, moment: Moment): Decision {
  switch (command.type) {
    case "join":
      return join(tournament, player, command, moment);
    case "host":
      return addHost(tournament, player.id, command.key);
    case "expel":
      return accept(expelled(tournament, player.id));
    case "withdraw":
    case "rest":
    case "play":
      return decideForEntrant(tournament, player.id, command.type);
    default:
      return tournament.hostIds.includes(player.id)
        ? decideForHost(tournament, command, moment)
        : refuse({ reason: "not-host" });
  }
}

/** Why nobody new can join, if nobody can. */
export function doorRefusal(tournament: Tournament): TournamentRefusal | undefined {
  const { phase, locked, entrants } = tournament;
  if (phase === "over") return { reason: "over" };
  if (phase === "running" && !formatOf(tournament).isOpenEnded) return { reason: "begun" };
  if (locked) return { reason: "locked" };
  const isFull = entrants.filter(isPresent).length >= MOST_ENTRANTS || entrants.length >= MOST_EVER;
  return isFull ? { reason: "full", most: MOST_ENTRANTS } : undefined;
}

function join(
  tournament: Tournament,
  { id, name: accountName, equippedIds, isBot }: Player,
  { name: typed, spareNames }: Extract<TournamentCommand, { type: "join" }>,
  { now, random }: Moment,
): Decision {
  const { entrants, generatedNames, phase, startsAt } = tournament;
  const own = entrantOf(tournament, id);
  if (own) return own.status === "removed" ? refuse({ reason: "removed" }) : accept(tournament);
  const refusal = doorRefusal(tournament);
  if (refusal) return refuse(refusal);
  if (isBot && !tournament.allowsBots) return refuse({ reason: "no-bots" });
  const name = typed === undefined || generatedNames ? spareName(tournament, spareNames, random) : typed;
  if (holderOf(tournament, name)) return refuse({ reason: "name-taken" });
  // No two changes have the same version, so a number is not given again after its entrant has withdrawn.
  const number = tournament.version;
  const player = { id, name: accountName, equippedIds, isBot };
  return accept({
    ...tournament,
    startsAt: phase === "open" && startsAt !== null && startsAt <= now ? now + LATE_START_MS : startsAt,
    entrants: [...entrants, { number, player, name, status: "playing", seed: null, joinedAt: now }],
  });
}

function spareName({ entrants }: Tournament, names: readonly string[], random: Random): string {
  const taken = new Set(entrants.map(({ name }) => name));
  return pick(
    names.filter((name) => !taken.has(name)),
    random,
  );
}

/** The entrant who goes by this name, or by one that looks like it. */
export function holderOf({ entrants }: Tournament, name: string, exceptNumber?: number): Entrant | undefined {
  const key = lookAlikeKey(name);
  return entrants.find(
    (other) => isPresent(other) && other.number !== exceptNumber && lookAlikeKey(other.name) === key,
  );
}

function addHost(tournament: Tournament, playerId: string, key: string): Decision {
  const { hostIds, hostKey } = tournament;
  if (key !== hostKey) return refuse({ reason: "not-host" });
  return accept(
    hostIds.includes(playerId) ? tournament : { ...tournament, hostIds: [...hostIds, playerId].slice(-MOST_HOSTS) },
  );
}

/** A knockout removes the player, or it would wait for them. An arena only stops pairing them, and their points stand. */
function expelled(tournament: Tournament, playerId: string): Tournament {
  const own = entrantOf(tournament, playerId);
  if (!own || own.status === "removed" || tournament.phase === "over") return tournament;
  if (tournament.phase === "open") return withoutEntrant(tournament, own);
  return withEntrant(tournament, own.number, { status: formatOf(tournament).isOpenEnded ? "resting" : "removed" });
}

function decideForEntrant(tournament: Tournament, playerId: string, type: "withdraw" | "rest" | "play"): Decision {
  const { phase } = tournament;
  const own = entrantOf(tournament, playerId);
  if (!own) return type === "withdraw" ? accept(tournament) : refuse({ reason: "not-entered" });
  if (own.status === "removed") return refuse({ reason: "removed" });
  if (phase === "over") return refuse({ reason: "over" });
  if (type === "withdraw") {
    return phase === "open" ? accept(withoutEntrant(tournament, own)) : refuse({ reason: "begun" });
  }
  if (phase === "open" || !formatOf(tournament).isOpenEnded) return refuse({ reason: "not-running" });
  return accept(withEntrant(tournament, own.number, { status: type === "rest" ? "resting" : "playing" }));
}

function decideForHost(tournament: Tournament, command: HostCommand, { now, random }: Moment): Decision {
  const { phase, pausedAt } = tournament;
  // A name stays on the results, so it can still be changed after the end.
  if (command.type === "rename") return rename(tournament, command.number, command.name);
  if (command.type === "end") return accept(ended(tournament));
  if (phase === "over") return refuse({ reason: "over" });
  switch (command.type) {
    case "start":
      if (phase === "running") return accept(tournament);
      return hasEnoughEntrants(tournament) ? accept(started(tournament, now, random)) : refuse({ reason: "too-few" });
    case "lock":
    case "unlock":
      return accept({ ...tournament, locked: command.type === "lock" });
    case "pause":
      return phase === "running"
        ? accept({ ...tournament, pausedAt: pausedAt ?? now })
        : refuse({ reason: "not-running" });
    case "resume":
      return accept(resumed(tournament, now));
    case "add-time":
      return addTime(tournament, command.minutes);
    case "remove":
      return accept(withEntrant(tournament, command.number, { status: "removed" }));
    case "settle": {
      const pairing = runningPairings(tournament).find(({ matchId }) => matchId === command.matchId);
      return pairing?.entrants.includes(command.number) ? accept(tournament) : refuse({ reason: "match-gone" });
    }
  }
}

function rename(tournament: Tournament, number: number, name: string): Decision {
  if (!numbered(tournament, number)?.player) return refuse({ reason: "not-entered" });
  return holderOf(tournament, name, number)
    ? refuse({ reason: "name-taken" })
    : accept(withEntrant(tournament, number, { name }));
}

function addTime(tournament: Tournament, seenMinutes = tournament.minutes): Decision {
  const { minutes, endsAt } = tournament;
  if (endsAt === null) return refuse({ reason: "not-running" });
  if (seenMinutes !== minutes) return accept(tournament);
  if (minutes + EXTRA_MINUTES > MOST_MINUTES) return refuse({ reason: "too-long", most: MOST_MINUTES });
  return accept({ ...tournament, minutes: minutes + EXTRA_MINUTES, endsAt: endsAt + EXTRA_MINUTES * 60_000 });
}
