import type { Random } from "../../../engine/random.ts";
import { DAY_MS } from "../../../platform/time.ts";
import { formatOf } from "./formats.ts";
import { isPresent, type Tournament } from "./tournament.ts";

// What happens to a tournament as time passes. None of it needs the host, who may never come back.

/** A tournament that has not started by then is called off. */
const UNSTARTED_MS = 7 * DAY_MS;
const LONGEST_PAUSE_MS = 60 * 60_000;

/** While the server starts no new match, a tournament asks this often whether it may go on. */
const DRAINING_RECHECK_MS = 5000;
/** When its last host is deleted, a tournament that waits for their press starts after this long. */
const ORPHAN_MS = 5 * 60_000;

export function hasEnoughEntrants({ entrants }: Tournament): boolean {
  return entrants.filter(isPresent).length >= 2;
}

export function started(tournament: Tournament, now: number, random: Random): Tournament {
  return formatOf(tournament).begin({ ...tournament, phase: "running", startedAt: now }, now, random);
}

export function resumed(tournament: Tournament, now: number): Tournament {
  const { endsAt, pausedAt } = tournament;
  return pausedAt === null ? tournament : { ...tournament, pausedAt: null, endsAt: endsAt && endsAt + now - pausedAt };
}

export function ended(tournament: Tournament): Tournament {
  return { ...tournament, phase: "over", pausedAt: null };
}

/** Starts, resumes or ends the tournament, if its time has come. */
export function afterTime(tournament: Tournament, now: number, random: Random): Tournament {
  const { phase, pausedAt, hostIds } = tournament;
  if (phase === "open") return whileOpen(tournament, now, random);
  const isPauseOver = pausedAt !== null && (hostIds.length === 0 || pausedAt + LONGEST_PAUSE_MS <= now);
  return endedIfDecided(isPauseOver ? resumed(tournament, now) : tournament, now);
}

/** Makes the pairings that are due, and says when the tournament next needs attention if no match ends first. */
export function afterPairing(
  before: Tournament,
  now: number,
  draining = false,
): { tournament: Tournament; dueAt: number } {
  if (before.phase === "over") return { tournament: before, dueAt: Infinity };
  if (before.phase === "open") {
    const { startsAt } = before;
    return { tournament: before, dueAt: startsAt !== null && startsAt > now ? startsAt : expiryOf(before) };
  }
  if (before.pausedAt !== null) return { tournament: before, dueAt: before.pausedAt + LONGEST_PAUSE_MS };
  if (draining) return { tournament: before, dueAt: Math.min(now + DRAINING_RECHECK_MS, before.endsAt ?? Infinity) };
  const { tournament, dueAt } = formatOf(before).pair(before, now);
  return { tournament: endedIfDecided(tournament, now), dueAt: Math.min(dueAt, tournament.endsAt ?? Infinity) };
}

function whileOpen(before: Tournament, now: number, random: Random): Tournament {
  const startsAt = before.startsAt ?? (before.hostIds.length === 0 ? now + ORPHAN_MS : null);
  const tournament = { ...before, startsAt, entrants: before.entrants.filter(({ player }) => player !== null) };
  if (startsAt !== null && startsAt <= now && hasEnoughEntrants(tournament)) return started(tournament, now, random);
  return expiryOf(tournament) <= now ? ended(tournament) : tournament;
}

function expiryOf({ startsAt, createdAt }: Tournament): number {
  return (startsAt ?? createdAt) + UNSTARTED_MS;
}

function endedIfDecided(tournament: Tournament, now: number): Tournament {
  return formatOf(tournament).isDecided(tournament, now) ? ended(tournament) : tournament;
}
