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

interface SentProps {
  readonly challenges: readonly ChallengeScores[];
  /** Any beyond so many are left to a link. */
  readonly most?: number;
  readonly t: Messages;
}

/** A player's challenges with their results. It needs no styles beyond the site's own. */
export function SentChallenges({ challenges, most = Infinity, t }: SentProps): JSX.Element {
  const words = t.hunts.challenge;
  return (
    <section id="challenges" class="card">
      <header>
        <h2>{words.sent}</h2>
        {challenges.length > most && <a href={CHALLENGES_PATH}>{words.all}</a>}
      </header>
      <div class="cards">
        {challenges.slice(0, most).map((scores) => (
          <article>
            <h3>
              <a href={challengePath(scores.id)}>{words.sentOn(scores.sentAt)}</a>
            </h3>
            <Scores scores={scores} t={t} />
          </article>
        ))}
      </div>
    </section>
  );
}
