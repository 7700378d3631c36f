import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rank } from "../../src/features/ratings/index.ts";
import type { Messages } from "../messages/messages.ts";
import { profilePath } from "./paths.ts";

interface OwnRatingProps {
  readonly rank: Rank;
  readonly t: Messages;
  readonly onLeaderboard?: boolean;
}

/** The visitor's rating, with their place on the leaderboard or what they still need to get one. */
export function OwnRating({ rank, t, onLeaderboard }: OwnRatingProps): JSX.Element {
  const { rating, placing, profile } = rank;
  const words = t.ratings;
  return (
    <section id="own-rating" class="card">
      <header>
        <h2>{words.yourRating}</h2>
        <b data-rating={rating}>{rating}</b>
      </header>
      <p>{placing ? words.yourPlace(placing.place, placing.among) : rank.barred ? words.barred : words.unsettled}</p>
      {rank.refunded > 0 && <p>{words.refunded(rank.refunded)}</p>}
      {!placing && !rank.barred && <Needs rank={rank} t={t} />}
      {(profile || !onLeaderboard) && (
        <div class="row">
          {profile && (
            <a class="button" href={profilePath(profile)}>
              {words.yourProfile}
            </a>
          )}
          {!onLeaderboard && (
            <a class="button" href="/leaderboard">
              {words.leaderboard}
            </a>
          )}
        </div>
      )}
    </section>
  );
}

function Needs({ rank: { met, terms, opponents }, t: { ratings } }: OwnRatingProps): JSX.Element {
  const needs = [
    [met.opponents, ratings.needsOpponents(terms.opponents, opponents)],
    [met.deviation, ratings.needsCertainty],
    [met.days, ratings.needsMatch(terms.days)],
  ] as const;
  return (
    <ul class="needs">
      {needs.map(([done, need]) => (
        <li class={done ? "met" : undefined}>
          <span class="unseen">{done ? ratings.done : ratings.toDo} </span>
          {need}
        </li>
      ))}
    </ul>
  );
}
