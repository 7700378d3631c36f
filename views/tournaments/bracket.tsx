import type { JSX } from "hono/jsx/jsx-runtime";
import type { Tie } from "../../src/features/tournaments/index.ts";
import { matchPath } from "../matches/props.ts";
import { ContenderFace, contenderName } from "./contender.tsx";
import type { TournamentProps } from "./props.ts";

interface BracketProps extends TournamentProps {
  /** A projector has room for this many rounds, and for this many ties in each. */
  readonly room?: { readonly rounds: number; readonly ties: number };
}

export function Bracket({ room, ...props }: BracketProps): JSX.Element {
  const { rounds } = props.view;
  const words = props.page.t.tournaments;
  const current = rounds.findIndex((ties) => ties.some(({ winner }) => winner === null));
  const first = room ? Math.max(0, Math.min(current, rounds.length - room.rounds)) : 0;
  return (
    <div class="bracket">
      {rounds.slice(first, room && first + room.rounds).map((ties, at) => {
        const shown = room && ties.length > room.ties ? ties.filter(({ winner }) => winner === null) : ties;
        // The line that counts the rest takes the place of a tie.
        const fitting = room && shown.length > room.ties ? room.ties - 1 : shown.length;
        const hidden = shown.length - fitting;
        return (
          <div>
            <h3>{[words.final, words.semiFinals][ties.length - 1] ?? words.round(first + at + 1)}</h3>
            <ol>
              {shown.slice(0, fitting).map((tie) => (
                <TieCard {...props} tie={tie} isLinked={!room} />
              ))}
            </ol>
            {hidden > 0 && <p>{words.andMore(hidden)}</p>}
          </div>
        );
      })}
    </div>
  );
}

function TieCard({ page, tie, isLinked }: TournamentProps & { tie: Tie; isLinked: boolean }): JSX.Element {
  const { sides, winner, matchId, isRunning } = tie;
  const words = page.t.tournaments;
  const lines = sides.map((side, at) =>
    side === null || side === "bye" ? (
      <span class="vacant">{side ? words.bye : words.undecided} </span>
    ) : (
      <span class={winner === null ? undefined : winner === side.number ? "through" : "beaten"}>
        <ContenderFace of={side} page={page} />
        <span>{contenderName(side, page.t)}</span>{" "}
        {winner === side.number && <span class="unseen">{words.wentOn} </span>}
        {at === 0 && <span class="unseen">– </span>}
      </span>
    ),
  );
  return (
    <li class={isRunning ? "tie running-now" : "tie"}>
      {matchId && isLinked ? <a href={matchPath(matchId)}>{lines}</a> : <div>{lines}</div>}
    </li>
  );
}
