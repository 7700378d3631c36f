import type { JSX } from "hono/jsx/jsx-runtime";
import type { Friend } from "../../src/features/friends/index.ts";
import type { Profile, PublicMatch } from "../../src/features/profiles/index.ts";
import { Face } from "../board/face.tsx";
import { scoreWords } from "../friends/buttons.tsx";
import { friendPath } from "../friends/paths.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { matchPath, nameOf } from "../matches/props.ts";
import { MedalList } from "../medals/medals.tsx";
import { rangePath } from "../range/paths.ts";
import { RatingGraph } from "../ratings/graph.tsx";
import { NameLink } from "../ratings/name-link.tsx";
import { doneWords, ReportForms, type ReportProps } from "../reports/forms.tsx";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { DefinitionList } from "../ui/definition-list.tsx";

const NOTHING = "–";

interface ProfileProps {
  readonly page: PageContext;
  readonly profile: Profile;
  readonly profileKey: string;
  readonly crest: number;
  /** Set if the reader knows this player. */
  readonly friend: Friend | undefined;
  /** The reader's time zone. */
  readonly zone: string;
  /** Unset on the reader's own profile. */
  readonly reporting: Omit<ReportProps, "t"> | undefined;
  readonly done: string | undefined;
}

export function ProfilePage(props: ProfileProps): JSX.Element {
  const { page, profile, friend, zone, reporting } = props;
  const { t } = page;
  const name = nameOf({ ...profile, kind: "player", crest: props.crest }, t);
  const done = doneWords(props.done, t);
  const { flag, title } = cosmeticsOf(profile.equippedIds, page.cosmeticUrls, t);
  return (
    <Layout page={page} title={t.site.title(name)} styles="ratings.css">
      <main class="listing narrow profile">
        <header>
          <h1>
            <Face id={props.crest} flag={flag} /> <bdi>{name}</bdi>
          </h1>
          {title && <p>{title.name}</p>}
        </header>
        {done && (
          <p class="card" role="status">
            {done}
          </p>
        )}
        {friend && (
          <a class="button large" href={friendPath(friend.key)}>
            {t.friends.matches} · {scoreWords(friend, t)}
          </a>
        )}
        {profile.isBot ? (
          <a class="button large" href={rangePath(props.profileKey)}>
            {t.range.title}
          </a>
        ) : (
          <Figures {...props} />
        )}
        {profile.medals.length > 0 && (
          <section class="card">
            <h2>{t.medals.title}</h2>
            <MedalList ids={profile.medals} t={t} />
          </section>
        )}
        {!profile.isBot && (
          <section class="card">
            <header>
              <h2>{t.ratings.graph}</h2>
              <a href="/leaderboard">{t.ratings.leaderboard}</a>
            </header>
            {profile.steps.length > 0 ? (
              <RatingGraph steps={profile.steps} zone={zone} t={t} />
            ) : (
              <p>{t.ratings.noGraph}</p>
            )}
          </section>
        )}
        <section class="card">
          <h2>{t.ratings.publicMatches}</h2>
          <ul id="public-list" class="match-list">
            {profile.matches.length === 0 && <li class="none">{t.ratings.noMatches}</li>}
            {profile.matches.map((match) => (
              <MatchRow {...props} match={match} />
            ))}
          </ul>
        </section>
        {reporting && (
          <section id="report" class="card">
            <h2>{t.moderation.title}</h2>
            <ReportForms {...reporting} t={t} />
          </section>
        )}
      </main>
    </Layout>
  );
}

function Figures({ page: { t }, friend, profile: { rank, record, aim } }: ProfileProps): JSX.Element {
  const { ratings, lists, board } = t;
  // Beside a friend's score, an empty public record would read as a contradiction.
  const hasRecord = !friend || record.wins + record.losses > 0;
  const figures = [
    [ratings.rating, String(rank.rating)],
    [ratings.place, rank.placing ? ratings.placeOf(rank.placing.place, rank.placing.among) : NOTHING],
    [ratings.aim, aim.aim === null ? NOTHING : board.share(aim.aim)],
    ...(hasRecord
      ? [
          [lists.wins, lists.number(record.wins)],
          [lists.losses, lists.number(record.losses)],
        ]
      : []),
  ];
  return (
    <div class="card">
      <DefinitionList classes="standing" entries={figures} />
      <p id="footnote">
        {!rank.placing && !rank.barred && ratings.provisional} {ratings.publicOnly}{" "}
        {aim.counted > 0 && ratings.aimFrom(aim.counted)} {aim.pending > 0 && ratings.aimPending(aim.pending)}
      </p>
    </div>
  );
}

function MatchRow({ page: { t }, zone, match }: ProfileProps & { match: PublicMatch }): JSX.Element {
  const { id, opponent, opponentSeat, won, shots, endedAt, change } = match;
  const result = won === null ? "none" : won ? "won" : "lost";
  const name = nameOf(opponent, t);
  const facts = [
    change !== null && t.ratings.change(change),
    t.lists.shots(shots),
    endedAt && t.lists.day(endedAt, zone),
  ];
  return (
    <li>
      <div class="entry">
        <a href={matchPath(id)} aria-label={t.ratings.openResult(t.lists.results[result], name)}>
          <span class={`verdict ${result}`}>{t.lists.results[result]}</span>
        </a>{" "}
        <span class="about">
          <NameLink matchId={id} seat={opponentSeat} identity={opponent}>
            <b>{t.ratings.versus(name)}</b>
          </NameLink>{" "}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </div>
    </li>
  );
}
