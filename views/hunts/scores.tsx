import type { JSX } from "hono/jsx/jsx-runtime";
import type { ChallengeScores } from "../../src/features/hunts/challenges.ts";
import type { Messages } from "../messages/messages.ts";
import { CHALLENGES_PATH, challengePath } from "./paths.ts";

/** Who sank a challenge's fleet in how many shots, with Master in its place among them. */
export function Scores({ scores: { best, par, finished }, t }: { scores: ChallengeScores; t: Messages }): JSX.Element {
  const words = t.hunts.challenge;
  const rows = [...best, { name: words.master, shots: par, own: false }];
  rows.sort((one, other) => (one.shots ?? Infinity) - (other.shots ?? Infinity));
  return (
    <>
      <table class="figures scores" aria-label={words.results}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t.hunts.shots}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, shots, own }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi> {own && <span class="tag">{t.board.you}</span>}
              </th>
              <td>{shots ?? t.hunts.pending}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {finished === 0 && <p>{words.nobody}</p>}
      {finished > best.length && <p>{words.more(finished - best.length)}</p>}
    </>
  );
}

/** A player's challenges with their results. It needs no styles beyond the site's own. */
export function SentChallenges({
  challenges,
  t,
}: {
  challenges: readonly ChallengeScores[];
  t: Messages;
}): JSX.Element {
  const words = t.hunts.challenge;
  return (
    <section id="challenges" class="card">
      <h2>{words.sent}</h2>
      {challenges.length === 0 && (
        <p>
          {words.noneSent} <a href={CHALLENGES_PATH}>{words.title}</a>
        </p>
      )}
      {challenges.map((scores) => (
        <article>
          <h3>
            <a href={challengePath(scores.id)}>{words.sentOn(scores.sentAt)}</a>
          </h3>
          <Scores scores={scores} t={t} />
        </article>
      ))}
    </section>
  );
}
