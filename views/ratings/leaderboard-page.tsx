import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rank, Rung } from "../../src/features/ratings/index.ts";
import { Face } from "../board/face.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { QuickMatchForm } from "../lobby/forms.tsx";
import { literal } from "../ui/literals.ts";
import { Radar } from "../ui/radar.tsx";
import { OwnRating } from "./own-rating.tsx";
import { profilePath } from "./paths.ts";

interface LeaderboardProps {
  readonly page: PageContext;
  readonly rungs: readonly Rung[];
  readonly own: Rank;
  readonly ticket: string | undefined;
}

export function LeaderboardPage(props: LeaderboardProps): JSX.Element {
  const { page, rungs, own } = props;
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.ratings.leaderboard)} styles="ratings.css">
      <main class="listing leaderboard">
        <header>
          <h1>{t.ratings.leaderboard}</h1>
          <p>{t.ratings.ladderDetail}</p>
        </header>
        <OwnRating rank={own} t={t} onLeaderboard />
        {rungs.length > 0 ? <Rungs {...props} /> : <Nobody {...props} />}
      </main>
    </Layout>
  );
}

function Rungs({ page: { t }, rungs, own }: LeaderboardProps): JSX.Element {
  const words = t.ratings;
  return (
    <div class="card">
      <table id="ladder" class="ranking" aria-label={words.leaderboard}>
        <thead>
          <tr>
            {[words.place, words.player, words.rating, words.matches].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rungs.map(({ place, crest, name, profile, rating, matches }) => (
            <tr aria-current={profile === own.profile ? "true" : undefined}>
              <td>{place ?? "–"}</td>
              <th scope="row">
                <Face id={crest} /> <a href={profilePath(profile)}>{literal(name)}</a>{" "}
                {profile === own.profile && <span class="tag">{words.you}</span>}
                {place === null && <span class="tag">{words.provisionalTag}</span>}
              </th>
              <td>{rating}</td>
              <td>{t.lists.number(matches)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Nobody({ page: { t }, ticket }: LeaderboardProps): JSX.Element {
  return (
    <section class="card scene">
      <Radar still />
      <div>
        <h2>{t.ratings.nobodyYet}</h2>
        <p>{t.ratings.nobodyYetDetail}</p>
        <QuickMatchForm t={t} ticket={ticket} primary />
      </div>
    </section>
  );
}
