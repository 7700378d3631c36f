import assert from "node:assert/strict";
import { eq } from "drizzle-orm";
import { cellName } from "../../../src/engine/board/cell.ts";
import { loaderOn } from "../../../src/features/matches/store/loading.ts";
import { matches, results } from "../../../src/features/matches/store/tables.ts";
import type { Db } from "../../../src/platform/db/database.ts";

export const attribute = (html: string, name: string) => new RegExp(` data-${name}="([^"]*)"`).exec(html)?.[1];

/** Lists the shots that a page or an update shows, each as the seat that fired, the cell and the outcome. */
export function shotsIn(html: string, seat: number) {
  return [...html.matchAll(/<[^<>]* id="(own|enemy)-([A-J]\d+)"[^<>]*>/g)].flatMap(([tag, sea, cell]) => {
    const state = attribute(tag, "state");
    if (!["miss", "hit", "sunk"].includes(state)) return [];
    return `${sea === "enemy" ? seat : 1 - seat} ${cell} ${state === "miss" ? "miss" : "hit"}`;
  });
}

/** All that the two players of one match have sent and been shown. */
export class Witness {
  readonly shown = new Set<string>();
  /** The shots that were sent, each as its turn and cell. */
  readonly sent = new Set<string>();
  readonly accepted: string[] = [];
  sawEnd = false;
  next: string | undefined;

  constructor(readonly path: string) {}

  see(html: string, seat: number) {
    for (const shot of shotsIn(html, seat)) this.shown.add(shot);
    this.sawEnd ||= attribute(html, "phase") === "over";
    this.next ??= attribute(html, "next");
  }

  /** Returns a check that a whole state requested after this call holds all that either player has seen so far. */
  recollect(seat: number) {
    const [shown, sawEnd] = [[...this.shown], this.sawEnd];
    return (html: string) => {
      const present = new Set(shotsIn(html, seat));
      assert.deepEqual(
        shown.filter((shot) => !present.has(shot)),
        [],
        "shots that were shown are gone",
      );
      assert(!sawEnd || attribute(html, "phase") === "over", "an end that was shown is gone");
    };
  }

  /** Replays the stored match in the engine, and compares it with all that was sent and shown. */
  async audit(db: Db) {
    const { id, match, nextId, seatStates } = await loaderOn(db)(this.path.slice(3));
    const moves = match.moves.map(({ seat, shots: [{ cell, outcome }] }) => ({
      seat,
      cell: cellName(cell, 10),
      outcome,
    }));
    const stored = moves.map(({ seat, cell, outcome }) => `${seat} ${cell} ${outcome === "miss" ? "miss" : "hit"}`);
    const turns = moves.map(({ cell }, turn) => `${turn} ${cell}`);
    const byPlayers = turns.filter((_, turn) => match.moves[turn].author === "player");
    const counts = match.result && !["cancelled", "expired"].includes(match.result.reason);
    const entered = counts ? seatStates.filter(({ occupant }) => occupant.kind === "player") : [];
    const lacking = (wanted: Iterable<string>, from: string[]) => [...wanted].filter((each) => !from.includes(each));
    assert.deepEqual(lacking(this.shown, stored), [], "shots were shown and are not stored");
    assert.deepEqual(lacking(this.accepted, byPlayers), [], "shots were accepted and are not stored in their turn");
    assert.deepEqual(lacking(byPlayers, [...this.sent]), [], "shots are stored that nobody fired");
    assert.deepEqual(this.accepted, [...new Set(this.accepted)], "a shot was accepted twice");
    assert(!this.sawEnd || match.result, "an end was shown and is not stored");
    assert(!this.next || this.next === `/m/${nextId}`, "a rematch was shown and is not stored");
    assert.equal(await db.$count(results, eq(results.matchId, id)), entered.length, "results of the match");
    return { shots: moves.length, finished: Boolean(match.result), nextId };
  }
}

/** Audits every witnessed match, and asserts that the database holds no others except their rematches. */
export async function auditAll(db: Db, witnesses: Iterable<Witness>) {
  const audits = [];
  const known = new Set<string>();
  for (const witness of witnesses) {
    audits.push(await witness.audit(db));
    known.add(witness.path.slice(3)).add(audits.at(-1).nextId);
  }
  known.delete(null);
  assert.equal(await db.$count(matches), known.size, "matches stored");
  return {
    shots: audits.reduce((sum, { shots }) => sum + shots, 0),
    finished: audits.filter(({ finished }) => finished).length,
  };
}
