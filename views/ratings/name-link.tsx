import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Seat } from "../../src/engine/match/seat.ts";
import type { Identity } from "../../src/features/matches/index.ts";
import { seatProfilePath } from "./paths.ts";

interface NameLinkProps {
  readonly matchId: string;
  readonly seat: Seat;
  readonly identity: Identity | null;
  readonly children: Child;
}

/** A bot and a deleted player have no profile, so their names lead nowhere. */
export function NameLink({ matchId, seat, identity, children }: NameLinkProps): JSX.Element {
  return identity?.kind === "player" ? (
    <a href={seatProfilePath(matchId, seat)}>{children}</a>
  ) : (
    <span>{children}</span>
  );
}
