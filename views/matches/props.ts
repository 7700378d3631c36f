import type { Review } from "../../src/analysis/review.ts";
import { isLevel } from "../../src/bots/bot.ts";
import { pairOf } from "../../src/engine/match/seat.ts";
import type { Identity, OnlineView, SeatView } from "../../src/features/matches/index.ts";
import type { Actions, BoardProps, Rejected } from "../board/board-props.ts";
import type { FaceId } from "../board/face.tsx";
import type { Messages } from "../messages/messages.ts";
import { type CosmeticUrls, cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { commandForm } from "../ui/command-form.ts";
import { literal } from "../ui/literals.ts";

export interface OnlineProps {
  readonly online: OnlineView;
  readonly t: Messages;
  readonly cosmeticUrls: CosmeticUrls;
  /** Where invitation links lead. */
  readonly origin: string;
  readonly rejected?: Rejected;
  /** A plan that was typed and refused. */
  readonly rejectedPlan?: Rejected;
  readonly picked?: number;
  /** The match's review, if it is over and that was ready. */
  readonly review?: Review;
  /** The dialog that a page with scripts off has asked for. */
  readonly open?: "rules" | "leave" | "talk" | "share" | "report";
}

export function matchPath(id: string): string {
  return `/m/${id}`;
}

/** Whether the match has a day for each turn. */
export function isDailyView({ terms }: OnlineView): boolean {
  return terms.timeout === "one-turn";
}

export function actionsFor(id: string): Actions {
  return (action) => commandForm(`${matchPath(id)}/${action}`);
}

export function boardPropsOf({ online, t, cosmeticUrls, rejected }: Omit<OnlineProps, "origin">): BoardProps {
  return {
    view: online.match,
    names: pairOf((seat) => nameOf(online.seats[seat].identity, t)),
    tags: online.match.phase === "over" ? undefined : pairOf((seat) => tagOf(online.seats[seat], t)),
    captainTitles: pairOf((seat) => captainTitleOf(online.seats[seat].identity, t)),
    faces: pairOf((seat) => faceOf(online.seats[seat].identity)),
    ratings: pairOf((seat) => online.seats[seat].rating),
    cosmetics: pairOf((seat) => cosmeticsOf(online.seats[seat].equippedIds, cosmeticUrls, t)),
    t,
    actions: actionsFor(online.id),
    rejected,
  };
}

export function nameOf(identity: Identity | null, t: Messages): string {
  if (identity === null) return t.online.emptySeat;
  if (identity.kind === "player")
    return identity.isBot ? t.developers.tagged(literal(identity.name)) : literal(identity.name);
  if (identity.kind === "deleted") return t.online.deletedPlayer;
  return isLevel(identity.level) ? t.bots.name(identity.level) : t.captains[identity.level].bot;
}

function captainTitleOf(identity: Identity | null, t: Messages): string | undefined {
  return identity?.kind === "bot" && !isLevel(identity.level) ? t.captains[identity.level].title : undefined;
}

export function faceOf(identity: Identity | null): FaceId {
  return identity?.kind === "player" ? identity.crest : identity?.kind === "bot" ? identity.level : undefined;
}

function tagOf({ away, auto }: SeatView, t: Messages): string | undefined {
  return away ? t.online.away : auto ? t.online.auto : undefined;
}
