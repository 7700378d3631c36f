import type { Cell } from "../../../engine/board/cell.ts";
import {
  opponentOf,
  type Pair,
  pairOf,
  SEATS,
  type Seat,
  sideOf,
  type Viewer,
  withSeat,
} from "../../../engine/match/seat.ts";
import { viewFor } from "../../../engine/match/secrecy.ts";
import type { MatchView } from "../../../engine/match/view.ts";
import type { EquippedIds } from "../../accounts/index.ts";
import { ANSWER_MS, waitForPlayersMs } from "../clocks/timing.ts";
import { allowsPlans, isLastChance, planOf, playsItself } from "./daily.ts";
import { asPlacing, mayPlaceEarly } from "./early-placing.ts";
import {
  awaitsOpponent,
  botToFire,
  type Clocks,
  hadNoShow,
  isOpenTable,
  nextIdFor,
  type Occupant,
  type OnlineMatch,
} from "./online-match.ts";
import { allowsRematch, seriesAfter } from "./rematch.ts";
import type { Earnings, RatingNews } from "./seat-flags.ts";
import { isDaily, type MatchKind, type Terms } from "./terms.ts";

const NOTHING_EQUIPPED: EquippedIds = {};

/** Who sits in a seat, without their id. */
export type Identity =
  | { readonly kind: "player"; readonly name: string; readonly crest: number; readonly isBot?: boolean }
  | Exclude<Occupant, { kind: "player" }>;

export interface SeatView {
  readonly identity: Identity | null;
  readonly equippedIds: EquippedIds;
  readonly away: boolean;
  readonly auto: boolean;
  readonly offersRematch: boolean;
  /** The rating that the player brought to a rated match. */
  readonly rating: number | undefined;
}

interface Countdown {
  readonly remainingMs: number;
  readonly totalMs: number;
}

/** All that one viewer may know of an online match. */
export interface OnlineView extends Earnings {
  readonly id: string;
  readonly version: number;
  readonly kind: MatchKind;
  readonly terms: Terms;
  readonly match: MatchView;
  readonly seats: Pair<SeatView>;
  readonly clocks: Clocks;
  readonly started: boolean;
  readonly awaitsOpponent: boolean;
  readonly countdown: Countdown | null;
  /** Only the host of a waiting room gets this, since anyone with the code can take the other seat. */
  readonly invitation: { readonly code: string; readonly lastsMinutes: number } | null;
  /** How long a match that is waiting stays open. */
  readonly closesInMs: number | undefined;
  /** Whether the viewer loses a daily match if this turn runs out too. */
  readonly isLastChance: boolean;
  readonly offersBot: boolean;
  /** Whether the host of a waiting daily match could place now, is placing, or has placed. */
  readonly early: "offered" | "placing" | "ready" | undefined;
  /** Whether the viewer's invitation was turned down. */
  readonly declined: boolean;
  /** Whether the match ended because the viewer was suspended. */
  readonly suspended: boolean;
  /** The viewer's own plan, while they may have one. */
  readonly plan: readonly Cell[] | undefined;
  /** Whether the viewer's last shot was a hit that cut their plan short. */
  readonly planStopped: boolean;
  /** Whether nobody else was playing when the viewer opened this table. */
  readonly alone: boolean;
  /** Whether the viewer of a bot match wants to hear of a person, and whether they are being asked about one now. */
  readonly standby: "available" | "asked" | undefined;
  /** Whether the match ended while the viewer was being asked about a person. */
  readonly endedWhileAsked: boolean;
  /** The bot match that waits for the viewer. */
  readonly returnTo: string | undefined;
  /** Whether the viewer waits here because their last opponent never came. */
  readonly requeued: boolean;
  /** Whether the match was called off because a player never came. */
  readonly noShow: boolean;
  readonly mayRematch: boolean;
  readonly series: Pair<number>;
  readonly nextId: string | null;
  /** What the match did to the viewer's own rating. */
  readonly rating?: RatingNews;
}

export function onlineViewFor(online: OnlineMatch, viewer: Viewer, now: number): OnlineView {
  const { id, kind, terms, code, clocks, match } = online;
  const invites = code !== null && viewer !== "spectator" && match.phase === "waiting";
  const own = viewer === "spectator" ? undefined : online.flags[viewer];
  const answerMs = own?.askedUntil && !match.result ? own.askedUntil - now : 0;
  const early =
    own && match.phase === "waiting" ? (own.early ?? (mayPlaceEarly(online) ? "offered" : undefined)) : undefined;
  const plan =
    viewer !== "spectator" && match.phase === "battle" && allowsPlans(online) ? planOf(online, viewer) : undefined;
  const view = viewFor(early === "placing" ? asPlacing(match) : match, viewer);
  return {
    id,
    version: versionFor(online, viewer),
    kind,
    terms,
    match: plan ? withPlanMarked(view, plan) : view,
    early,
    declined: own?.declined === true,
    suspended: own?.suspended === true,
    plan,
    planStopped: plan?.length === 0 && own?.planStoppedAt === match.moves.findLastIndex(({ seat }) => seat === viewer),
    seats: pairOf((seat) => seatView(online, seat, viewer)),
    clocks,
    started: online.startedAt !== null,
    awaitsOpponent: viewer !== "spectator" && awaitsOpponent(online, viewer),
    countdown: answerMs > 0 ? { remainingMs: answerMs, totalMs: ANSWER_MS } : countdownOf(online, now),
    invitation: invites ? { code, lastsMinutes: waitForPlayersMs(terms) / 60_000 } : null,
    closesInMs: match.phase === "waiting" && online.deadline !== null ? online.deadline - now : undefined,
    isLastChance: match.turn === viewer && isDaily(terms) && isLastChance(match, match.turn),
    offersBot: isOpenTable(online) && online.deadline === null && viewer !== "spectator",
    mayRematch: own !== undefined && match.result !== null && allowsRematch(online),
    series: seriesAfter(online),
    alone: own?.alone === true,
    standby: answerMs > 0 ? "asked" : own?.available ? "available" : undefined,
    endedWhileAsked: (own?.askedUntil ?? 0) > (online.endedAt ?? Infinity),
    returnTo: own?.returnTo,
    requeued: own?.requeued === true,
    noShow: hadNoShow(online),
    nextId: nextIdFor(online, viewer),
    rating: own?.rating,
    stars: own?.stars,
    medals: own?.medals,
  };
}

function withPlanMarked(view: MatchView, targets: readonly Cell[]): MatchView {
  const enemy = opponentOf(sideOf(view.viewer));
  return { ...view, seas: withSeat(view.seas, enemy, { ...view.seas[enemy], targets }) };
}

/** Leaves out the other side's edits of ships, targets and plans, or the version would reveal how many they made. */
export function versionFor({ version, flags }: OnlineMatch, viewer: Viewer): number {
  return SEATS.reduce<number>((seen, seat) => (seat === viewer ? seen : seen - flags[seat].edits), version);
}

export function identityOf(occupant: Occupant): Identity {
  if (occupant.kind !== "player") return occupant;
  const { kind, name, crest, isBot } = occupant;
  return isBot ? { kind, name, crest, isBot } : { kind, name, crest };
}

function seatView({ seatStates, flags }: OnlineMatch, seat: Seat, viewer: Viewer): SeatView {
  const { away, auto, blocked, ratingBefore } = flags[seat];
  const offersRematch = flags[seat].offersRematch && (viewer === seat || !blocked);
  const occupant = seatStates[seat]?.occupant ?? null;
  const identity = occupant && identityOf(occupant);
  const equippedIds = occupant?.kind === "player" ? occupant.equippedIds : NOTHING_EQUIPPED;
  return { identity, equippedIds, away, auto, offersRematch, rating: ratingBefore };
}

function countdownOf(online: OnlineMatch, now: number): Countdown | null {
  const { match, flags, clocks, deadline, startedAt } = online;
  const automatic = botToFire(online) !== undefined || (match.turn !== null && flags[match.turn].auto);
  if (deadline === null || startedAt === null || automatic) return null;
  const totalMs = (match.phase === "placing" ? clocks.placementSeconds : clocks.shotSeconds) * 1000;
  // A plan makes its turn due at once, and a clock at zero would tell the other side of it.
  const remainingMs = playsItself(online) ? totalMs : Math.min(totalMs, Math.max(0, deadline - now));
  return { remainingMs, totalMs };
}
