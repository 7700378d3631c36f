import type { JSX } from "hono/jsx/jsx-runtime";
import type { ChallengeScores } from "../../src/features/hunts/index.ts";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";
import { CHALLENGES_PATH, challengePath } from "./paths.ts";
import type { Watch } from "./refresher.tsx";

interface ScoresProps {
  readonly id?: string;
  readonly scores: ChallengeScores;
  readonly t: Messages;
}

/** Who sank a challenge's fleet in how many shots, with Master in its place among them. */
export function Scores({ id, scores: { best, par, finished }, t }: ScoresProps): JSX.Element {
  const words = t.hunts.challenge;
  // A row's kind has its own cell, so that a player cannot imitate the tags by their choice of name.
  const kinds = {
    player: <span class="unseen">{words.player}</span>,
    own: <span class="tag">{t.board.you}</span>,
    par: <span class="tag">{t.hunts.par}</span>,
  };
  const rows = [
    ...best.map(({ name, shots, own }) => ({ name: literal(name), shots, kind: own ? "own" : "player" }) as const),
    { name: words.master, shots: par, kind: "par" } as const,
  ];
  rows.sort((one, other) => (one.shots ?? Infinity) - (other.shots ?? Infinity));
  return (
    <div id={id}>
      <table class="figures scores" aria-label={words.results}>
        <thead>
          <tr>
            <td colspan={2} />
            <th scope="col">{t.hunts.shots}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, shots, kind }) => (
            <tr data-row={kind}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td class="kind">{kinds[kind]}</td>
              <td>{shots ?? t.hunts.pending}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {finished === 0 && <p>{words.nobody}</p>}
      {finished > best.length && <p>{words.more(finished - best.length)}</p>}
    </div>
  );
}

export interface SentList {
  readonly challenges: readonly ChallengeScores[];
  /** How many challenges to show. A link leads to the rest. */
  readonly most: number;
  /** The time zone that dates are shown in. */
  readonly zone: string;
  readonly watch: Watch;
}

/** A player's challenges with their results. It needs no styles beyond the site's own. */
export function SentChallenges({ challenges, most, zone, t }: SentList & { t: Messages }): JSX.Element {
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
              <a href={challengePath(scores.id)}>{words.sentOn(scores.sentAt, zone)}</a>
            </h3>
            <Scores scores={scores} t={t} />
          </article>
        ))}
      </div>
    </section>
  );
}
