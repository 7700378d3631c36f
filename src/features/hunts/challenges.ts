import { and, desc, eq, isNotNull, isNull, type SQL } from "drizzle-orm";
import { type LayoutRefusal, layoutFor, type PlacingCommand } from "../../engine/board/arrange.ts";
import { fleetText } from "../../engine/board/ship.ts";
import { randomFleet } from "../../engine/board/shuffle.ts";
import { hidingView } from "../../engine/match/hunt.ts";
import type { MatchView } from "../../engine/match/view.ts";
import { parseFleet } from "../../engine/notation/notation.ts";
import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { isToken, newToken } from "../../platform/tokens.ts";
import { players, publicName } from "../accounts/index.ts";
import { type ChallengeScores, challengeScores } from "./challenge-scores.ts";
import { type FiringRefusal, fire, type Hunter, type HuntShot, loadHunt } from "./firing.ts";
import { type HiddenFleet, HUNT_RULES, hiddenFrom, loadFleet } from "./fleets.ts";
import type { HuntState, Scoring } from "./scoring.ts";
import { hiddenFleets } from "./tables.ts";

const SCORES_SHOWN = 20;
const SCORES_LISTED = 3;
const CHALLENGES_LISTED = 20;

export interface ChallengeView extends HuntState {
  readonly id: string;
  /** Null once the sender has been deleted. */
  readonly sender: string | null;
  /** Whether the viewer sent it. Only then is `hiding` set, which shows the fleet. */
  readonly own: boolean;
  readonly hiding: MatchView | undefined;
  /** False while the sender is still placing, when nobody else can see it. */
  readonly sent: boolean;
  /** Set only for the sender, and for a hunter who has finished. */
  readonly scores: ChallengeScores | undefined;
}

/** Ready's `layout` is the fleet that the sender's screen shows. */
export type ArrangingCommand = PlacingCommand | { readonly type: "ready"; readonly layout?: string };

export type ArrangingRefusal = LayoutRefusal | { readonly reason: "fleet-locked" };

/** A method that takes an id returns undefined if this player has no such challenge to act on. */
export interface Challenges {
  /** Returns the id of the challenge that the player is laying out, and creates one if there is none. */
  draft(playerId: string): Promise<string>;
  arrange(
    id: string,
    playerId: string | undefined,
    command: ArrangingCommand,
  ): Promise<{ refusal?: ArrangingRefusal } | undefined>;
  view(id: string, playerId: string | undefined): Promise<ChallengeView | undefined>;
  fire(id: string, hunter: Hunter, shot: HuntShot): Promise<{ refusal?: FiringRefusal } | undefined>;
  /** The player's latest challenges, newest first. */
  sentBy(playerId: string): Promise<ChallengeScores[]>;
}

/** Someone else's first or last shot at a challenge's fleet. */
interface ChallengeShot {
  readonly challengeId: string;
  readonly senderId: string;
  readonly hunterId: string;
  readonly over: boolean;
}

/** A write that shares the shot's transaction. */
export type ChallengeStep = (tx: Db, shot: ChallengeShot) => Promise<void>;

interface Parts {
  readonly challengeSteps: readonly ChallengeStep[];
  readonly db: Db;
  readonly scoring: Scoring;
  readonly clock: Clock;
  readonly random: Random;
}

export function isDraftOf(playerId: string): SQL | undefined {
  return and(eq(hiddenFleets.senderId, playerId), isNull(hiddenFleets.hiddenAt));
}

export function createChallenges({ db, scoring, clock, random, challengeSteps }: Parts): Challenges {
  const load = async (id: string): Promise<HiddenFleet | undefined> => (isToken(id) ? loadFleet(db, id) : undefined);

  async function draft(playerId: string): Promise<string> {
    const [found] = await db.select({ id: hiddenFleets.id }).from(hiddenFleets).where(isDraftOf(playerId));
    if (found) return found.id;
    const fleet = fleetText(randomFleet(HUNT_RULES, random));
    await db
      .insert(hiddenFleets)
      .values({ id: newToken(), senderId: playerId, rules: HUNT_RULES, fleet })
      .onConflictDoNothing();
    return draft(playerId);
  }

  const arrange: Challenges["arrange"] = async (id, playerId, command) => {
    const hidden = await load(id);
    if (!hidden || hidden.senderId !== playerId) return undefined;
    if (hidden.hiddenAt !== null) return command.type === "ready" ? {} : { refusal: { reason: "fleet-locked" } };
    const sending = command.type === "ready";
    const layout = sending
      ? parseFleet(command.layout ?? fleetText(hidden.fleet), hidden.rules)
      : layoutFor(command, hidden.rules, hidden.fleet, random);
    if (!layout.ok) return { refusal: layout.refusal };
    const [saved] = await db
      .update(hiddenFleets)
      .set({ fleet: fleetText(layout.value), hiddenAt: sending ? clock.now() : null })
      .where(
        and(eq(hiddenFleets.id, id), isNull(hiddenFleets.hiddenAt), eq(hiddenFleets.fleet, fleetText(hidden.fleet))),
      )
      .returning();
    if (!saved) return arrange(id, playerId, command);
    if (saved.hiddenAt !== null) scoring.wantPar(hiddenFrom(saved));
    return {};
  };

  function scoresOf(fleets: readonly HiddenFleet[], most: number, playerId?: string): Promise<ChallengeScores[]> {
    fleets.forEach(scoring.wantPar);
    return challengeScores(db, fleets, most, playerId);
  }

  return {
    draft,
    arrange,
    async view(id, playerId) {
      const hidden = await load(id);
      const own = hidden?.senderId === playerId;
      if (!hidden || (hidden.hiddenAt === null && !own)) return undefined;
      const sent = hidden.hiddenAt !== null;
      const state = await scoring.stateOf(hidden, await loadHunt(db, id, playerId));
      const [sender] = await db
        .select({ name: publicName })
        .from(players)
        .where(eq(players.id, hidden.senderId ?? ""));
      const [scores] = sent && (own || state.result) ? await scoresOf([hidden], SCORES_SHOWN, playerId) : [];
      const hiding = own ? hidingView(hidden.rules, hidden.fleet) : undefined;
      return { ...state, id, sender: sender?.name ?? null, own, hiding, sent, scores };
    },
    async fire(id, hunter, shot) {
      const hidden = await load(id);
      if (!hidden || hidden.hiddenAt === null) return undefined;
      const { senderId } = hidden;
      const step = async (tx: Db, hunterId: string, over: boolean): Promise<void> => {
        if (senderId === null || senderId === hunterId) return;
        for (const each of challengeSteps) await each(tx, { challengeId: id, senderId, hunterId, over });
      };
      return {
        refusal: await fire(db, { hidden, hunter, shot, now: clock.now(), counts: hunter.id !== senderId, step }),
      };
    },
    async sentBy(playerId) {
      const rows = await db
        .select()
        .from(hiddenFleets)
        .where(and(eq(hiddenFleets.senderId, playerId), isNotNull(hiddenFleets.hiddenAt)))
        .orderBy(desc(hiddenFleets.hiddenAt))
        .limit(CHALLENGES_LISTED);
      return rows.length === 0 ? [] : scoresOf(rows.map(hiddenFrom), SCORES_LISTED);
    },
  };
}
