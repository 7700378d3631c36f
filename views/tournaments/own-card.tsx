import type { JSX } from "hono/jsx/jsx-runtime";
import type { Row, TournamentView } from "../../src/features/tournaments/index.ts";
import { NameError, NameField } from "../accounts/name-field.tsx";
import type { Rejected } from "../board/board-props.ts";
import { Ticket } from "../lobby/forms.tsx";
import { matchPath } from "../matches/props.ts";
import { explain } from "../messages/sentences.ts";
import { Action } from "./action.tsx";
import { contenderName } from "./contender.tsx";
import { tournamentPath } from "./paths.ts";
import type { TournamentProps } from "./props.ts";

export interface OwnCardProps extends TournamentProps {
  readonly ticket: string | undefined;
  /** The name that the visitor has chosen for their account, if they have. */
  readonly suggestedName: string | undefined;
  readonly rejected?: Rejected;
}

export function mayJoin({ own, door }: TournamentView): boolean {
  return own === undefined && door === undefined;
}

/** Where the visitor stands, and what they can do next. */
export function OwnCard(props: OwnCardProps): JSX.Element | null {
  const { own, door, phase, hostKey } = props.view;
  const { refusals } = props.page.t.tournaments;
  if (typeof own === "object") return <Entered {...props} own={own} />;
  if (own === "removed") return <p class="card">{refusals.removed({ reason: "removed" })}</p>;
  if (door === undefined) return <JoinForm {...props} />;
  return phase === "over" || hostKey !== undefined ? null : <p class="card">{explain(refusals, door)}</p>;
}

function JoinForm({ page: { t }, view, ticket, suggestedName, rejected }: OwnCardProps): JSX.Element {
  const { code, generatedNames, hostKey } = view;
  return (
    <section class="card">
      <form method="post" action={`${tournamentPath(code)}/join`} class="typed">
        <Ticket ticket={ticket} />
        {generatedNames ? (
          <p>{t.tournaments.nameGiven}</p>
        ) : (
          <NameField label={t.tournaments.yourName} value={suggestedName} rejected={rejected} />
        )}
        <button type="submit" class={hostKey === undefined ? "button large primary" : "button"}>
          {t.lobby.join}
        </button>
        {!generatedNames && <NameError rejected={rejected} />}
      </form>
    </section>
  );
}

function Entered({ page: { t }, view, own }: OwnCardProps & { own: Row }): JSX.Element {
  const words = t.tournaments;
  const { phase, allowsBreaks, startedAt } = view;
  const path = tournamentPath(view.code);
  const name = contenderName(own, t);
  if (phase === "over") {
    return (
      <section class="card" hidden={startedAt === null}>
        <h2>{name}</h2>
        <p>{isWinner(view, own) ? words.won : words.placed(own.place)}</p>
      </section>
    );
  }
  return (
    <section class="card">
      <h2>{own.matchId ? words.matchReady : own.state === "out" ? name : words.youAre(name)}</h2>
      {!own.matchId && <p>{words[waitOf(view, own)]}</p>}
      <div class="row">
        {own.matchId && (
          <a class="button large primary" href={matchPath(own.matchId)} data-current>
            {words.toMatch}
          </a>
        )}
        {own.state === "out" && (
          <a class="button large primary" href={`${path}/watch`}>
            {words.watch}
          </a>
        )}
        {own.state === "resting" && (
          <Action path={`${path}/play`} label={words.play} classes={own.matchId ? "button" : "button large primary"} />
        )}
        {phase === "running" && allowsBreaks && own.state === "free" && (
          <Action path={`${path}/rest`} label={words.rest} />
        )}
        {phase === "open" && <Action path={`${path}/withdraw`} label={words.withdraw} classes="link" />}
      </div>
    </section>
  );
}

function waitOf({ phase, paused }: TournamentView, { state }: Row) {
  if (phase === "open") return "awaitStart";
  if (state !== "free") return state;
  return paused ? "awaitHost" : "awaitOpponent";
}

/** A tournament that is ended early can leave several in first place, and none of them has won it. */
function isWinner({ rows }: OwnCardProps["view"], own: Row): boolean {
  return own.place === 1 && own.wins > 0 && rows.filter(({ place }) => place === 1).length === 1;
}
