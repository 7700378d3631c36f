import type { JSX } from "hono/jsx/jsx-runtime";
import { matchPath } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";

/** Tells an entrant who is on another page that their match is ready. */
export function MatchBanner({ matchId, t: { tournaments } }: { matchId: string; t: Messages }): JSX.Element {
  return (
    <>
      <b>{tournaments.matchReady}</b>{" "}
      <a class="button" href={matchPath(matchId)}>
        {tournaments.toMatch}
      </a>
    </>
  );
}
