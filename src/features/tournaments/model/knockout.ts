import type { Pair } from "../../../engine/match/seat.ts";
import { newToken } from "../../../platform/tokens.ts";
import { bracketOf, type Slot } from "./bracket.ts";
import { BETWEEN_MATCHES_MS, type Format, type Merit } from "./format.ts";
import { isPresent, numbered, type Tournament, withPairing } from "./tournament.ts";

export const knockout: Format = {
  isOpenEnded: false,

  // The draw is random, so everyone has the same chance of a bye.
  begin(tournament, _, random) {
    const draw = tournament.entrants
      .filter(isPresent)
      .map(({ number }) => ({ number, lot: random() }))
      .sort((one, other) => one.lot - other.lot);
    const seeds = new Map(draw.map(({ number }, seed) => [number, seed]));
    const entrants = tournament.entrants.map((entrant) => ({ ...entrant, seed: seeds.get(entrant.number) ?? null }));
    return { ...tournament, entrants };
  },

  pair(before, now) {
    let tournament = before;
    let dueAt = Infinity;
    let hasWalkover = false;
    for (const slot of bracketOf(before).flat()) {
      const entrants = dueIn(slot);
      if (!entrants) continue;
      const present = entrants.filter((number) => isStillHere(before, number));
      const freeAt = lastEndOf(before, entrants) + BETWEEN_MATCHES_MS;
      if (present.length < 2) {
        const [winner = null] = present;
        const outcome = winner === null ? "deserted" : "forfeit";
        tournament = withPairing(tournament, { entrants, slot: slot.slot, outcome, winner });
        hasWalkover = true;
      } else if (freeAt <= now)
        tournament = withPairing(tournament, { entrants, slot: slot.slot, matchId: newToken() });
      else dueAt = Math.min(dueAt, freeAt);
    }
    // A walkover advances its winner at once, which may complete a later slot.
    return hasWalkover ? knockout.pair(tournament, now) : { tournament, dueAt };
  },

  isDecided: (tournament) => typeof bracketOf(tournament).at(-1)?.[0]?.winner === "number",

  // Those who go out in the same round share a place, so the losing semi-finalists are both third. Those who are still
  // in stand above them by their wins, so a bye earns no place in a tournament that is ended early.
  merits(tournament) {
    const rounds = bracketOf(tournament);
    const winsOf = (number: number): number => tournament.pairings.filter(({ winner }) => winner === number).length;
    const merits = new Map<number, Merit>();
    rounds.forEach((slots, round) => {
      for (const { sides, winner } of slots) {
        for (const side of sides.filter((each) => typeof each === "number"))
          merits.set(side, winner === null || winner === side ? [rounds.length, winsOf(side)] : [round, 0]);
      }
    });
    return merits;
  },
};

/** The slot's two entrants, if both are known and it still needs a match. */
function dueIn({ sides: [one, other], pairing, winner }: Slot): Pair<number> | undefined {
  const needsMatch = winner === null && pairing?.outcome !== null;
  return needsMatch && typeof one === "number" && typeof other === "number" ? [one, other] : undefined;
}

function isStillHere(tournament: Tournament, number: number): boolean {
  const entrant = numbered(tournament, number);
  return entrant !== undefined && isPresent(entrant);
}

function lastEndOf({ pairings }: Tournament, entrants: Pair<number>): number {
  const theirs = pairings.filter((pairing) => pairing.entrants.some((number) => entrants.includes(number)));
  return Math.max(...theirs.map(({ endedAt }) => endedAt ?? -Infinity));
}
