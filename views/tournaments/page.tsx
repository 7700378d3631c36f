import type { JSX } from "hono/jsx/jsx-runtime";
import type { TournamentView } from "../../src/features/tournaments/index.ts";
import { RulesList } from "../board/rules-list.tsx";
import { Layout, type Refresh } from "../layout/layout.tsx";
import { timedClockWords } from "../matches/clock-words.ts";
import { matchPath } from "../matches/props.ts";
import { DefinitionList } from "../ui/definition-list.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { literal } from "../ui/literals.ts";
import { Bracket } from "./bracket.tsx";
import { Heading } from "./heading.tsx";
import { HostCard } from "./host-card.tsx";
import { mayJoin, OwnCard, type OwnCardProps } from "./own-card.tsx";
import { tournamentPath } from "./paths.ts";
import { Podium } from "./podium.tsx";
import type { TournamentProps } from "./props.ts";
import { Standings } from "./standings.tsx";

export interface LiveProps extends TournamentProps {
  readonly showsAll: boolean;
  /** The viewer's match, if they have yet to see it. */
  readonly unseenMatch: string | undefined;
}

export interface TournamentPageProps extends LiveProps, OwnCardProps {
  readonly extraMinutes: number;
  readonly asksToEnd: boolean;
  /** Why the last press was refused. */
  readonly refusal?: string;
}

export function TournamentPage(props: TournamentPageProps): JSX.Element {
  const { page, view, asksToEnd, refusal } = props;
  const { t } = page;
  const { host, download } = t.tournaments;
  const path = tournamentPath(view.code);
  return (
    <Layout
      page={page}
      title={t.site.title(literal(view.name))}
      scripts={["page.js", "tournament.js"]}
      styles="tournament.css"
      leadsToMatch={typeof view.own === "object" && view.phase !== "over"}
      refresh={refreshOf(props)}
    >
      <main class="listing narrow tournament" data-tournament={view.phase}>
        <Pulse {...props} />
        <Heading {...props} />
        {refusal && (
          <p class="card" role="alert">
            {refusal}
          </p>
        )}
        <p id="connection" role="alert" data-lost={t.online.reconnecting} />
        {view.phase === "over" && <Podium {...props} />}
        {view.hostKey !== undefined && view.own === undefined && view.phase !== "over" && <HostCard {...props} />}
        <OwnCard {...props} />
        {view.hostKey !== undefined && view.own !== undefined && view.phase !== "over" && <HostCard {...props} />}
        <Rounds {...props} />
        <Standings {...props} />
        {view.phase === "over" && view.startedAt !== null && (
          <a class="button large" href={`${path}/results.csv`} download>
            {download}
          </a>
        )}
        <HowItWorks {...props} />
        {asksToEnd && (
          <ConfirmDialog
            name="end"
            title={host.endTitle}
            detail={host.endDetail}
            no={host.goOn}
            yes={host.end}
            form={{ method: "post", action: `${path}/end` }}
            page={path}
            open
          />
        )}
      </main>
    </Layout>
  );
}

/** The parts that the page's script replaces. They hold no field, so nothing that is being typed is lost. */
export function LiveParts(props: LiveProps): JSX.Element {
  return (
    <>
      <Pulse {...props} />
      <Heading {...props} />
      <Rounds {...props} />
      <Standings {...props} />
    </>
  );
}

/** Tells the page's script where to ask for news, where to go, and by `data-stage` when the whole page is out of date. */
function Pulse({ page: { t }, view, showsAll, unseenMatch }: LiveProps): JSX.Element {
  const url = `${tournamentPath(view.code)}/state?seen=${view.version}${showsAll ? "&all" : ""}`;
  return (
    <span
      id="pulse"
      hidden
      data-live
      data-url={view.phase === "over" ? undefined : url}
      data-page={tournamentPath(view.code)}
      data-stage={stageOf(view)}
      data-go={unseenMatch && matchPath(unseenMatch)}
      data-title={unseenMatch && t.site.title(t.tournaments.matchReady)}
    />
  );
}

function stageOf(view: TournamentView): string {
  const { phase, own, hostKey, door, paused, locked, minutes } = view;
  // A start must not wipe the name that a latecomer is typing.
  if (mayJoin(view) && hostKey === undefined) return "joining";
  const standing = typeof own === "object" ? [own.identity, own.state, own.matchId] : own;
  return JSON.stringify([phase, standing, door?.reason, paused, hostKey && [locked, minutes]]);
}

/** With scripts off the page reloads, except where that would wipe a name or a question. */
function refreshOf({ page, view, unseenMatch, asksToEnd, showsAll }: TournamentPageProps): Refresh | undefined {
  if (unseenMatch) return { seconds: 1, url: matchPath(unseenMatch) };
  const isTyping = mayJoin(view) && view.hostKey === undefined && !view.generatedNames;
  if (view.phase === "over" || asksToEnd || isTyping) return undefined;
  return { seconds: view.own === undefined ? 20 : 4, url: page.path + (showsAll ? "?all" : "") };
}

function Rounds(props: TournamentProps): JSX.Element | null {
  const { bracket } = props.page.t.tournaments;
  if (props.view.format !== "knockout") return null;
  return (
    <section id="rounds" class="card" hidden={props.view.rounds.length === 0} data-live>
      <h2>{bracket}</h2>
      <Bracket {...props} />
    </section>
  );
}

function HowItWorks({
  page: { t },
  view: { format, rules, clocks, minutes, allowsBots },
}: TournamentProps): JSX.Element {
  const words = t.tournaments;
  const { name, detail, rules: scoring } = words.formats[format];
  const entries = [
    [format === "arena" ? `${name} · ${words.lasts(minutes * 60)}` : name, `${detail} ${scoring}`],
    [words.turningUp, words.turningUpDetail],
  ];
  return (
    <>
      {allowsBots && <p>{words.botsMayEnter}</p>}
      <details class="options">
        <summary>{words.howItWorks}</summary>
        <div class="card">
          <DefinitionList classes="rules-list" entries={entries} />
          <RulesList rules={rules} clocks={timedClockWords(rules, clocks, t)} t={t} />
        </div>
      </details>
    </>
  );
}
