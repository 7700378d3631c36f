import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { Layout } from "../layout/layout.tsx";
import { literal } from "../ui/literals.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { Battles } from "./battles.tsx";
import { Bracket } from "./bracket.tsx";
import { ContenderFace, contenderName } from "./contender.tsx";
import { Heading } from "./heading.tsx";
import { tournamentPath } from "./paths.ts";
import { Podium } from "./podium.tsx";
import type { TournamentProps } from "./props.ts";

// How much fits on a projector at a size that reads from the back of a room.
const MOST_LEADERS = 8;
const MOST_ARRIVALS = 36;
const BRACKET_ROOM = { rounds: 3, ties: 8 };

export interface ScreenProps extends TournamentProps {
  readonly battles: readonly OnlineView[];
}

export function ScreenPage(props: ScreenProps): JSX.Element {
  const { page, view } = props;
  const { phase, format, name } = view;
  return (
    <Layout
      page={page}
      title={page.t.site.title(literal(name))}
      scripts={["page.js", "tournament.js"]}
      leadsToMatch
      styles="screen.css"
      refresh={phase === "over" ? undefined : { seconds: 4, url: page.path + battleQuery(props) }}
      atSea
    >
      <main id="screen" data-tournament={phase} data-format={format}>
        <ScreenParts {...props} />
        {phase === "over" ? <Podium {...props} /> : <WayIn {...props} />}
      </main>
    </Layout>
  );
}

/** The parts that the page's script replaces. */
export function ScreenParts(props: ScreenProps): JSX.Element {
  const { code, phase, format, door } = props.view;
  const url = `${tournamentPath(code)}/screen/state${battleQuery(props)}`;
  return (
    <>
      <span
        id="pulse"
        hidden
        data-live
        data-page={`${tournamentPath(code)}/screen`}
        data-url={phase === "over" ? undefined : url}
        data-stage={`${phase} ${door?.reason ?? ""}`}
      />
      <Heading {...props} />
      <section id="field" data-live>
        {phase === "running" && format === "knockout" ? (
          <Bracket {...props} room={BRACKET_ROOM} />
        ) : (
          <Leaders {...props} />
        )}
      </section>
      {phase === "running" && <Battles {...props} />}
    </>
  );
}

function battleQuery({ battles: [closest] }: ScreenProps): string {
  return closest ? `?battle=${closest.id}` : "";
}

/** Before the start it shows the latest to join, so that each can see that they are in. */
function Leaders({ page, view: { phase, rows } }: TournamentProps): JSX.Element {
  const isOpen = phase === "open";
  const shown = isOpen ? rows.slice(-MOST_ARRIVALS) : rows.slice(0, MOST_LEADERS);
  return (
    <ol class={isOpen ? "arrivals" : "leaders"}>
      {shown.map((row) => (
        <li data-standing={row.place}>
          {!isOpen && <small>{row.place}</small>}
          <ContenderFace of={row} page={page} />
          <span>{contenderName(row, page.t)}</span>
          {!isOpen && <b>{row.score?.[0]}</b>}
        </li>
      ))}
    </ol>
  );
}

function WayIn({ page: { t, origin }, view: { code, door } }: TournamentProps): JSX.Element {
  const address = origin?.() ?? "";
  const host = address.replace(/^\w+:\/\//, "");
  return (
    <section id="way-in">
      <QrCode text={address + tournamentPath(code)} label={t.lobby.qrCode} />
      <p>
        {(door ? t.tournaments.followAt : t.tournaments.joinAt)(literal(host))}{" "}
        <b translate="no">
          {code.slice(0, 3)} {code.slice(3)}
        </b>
      </p>
    </section>
  );
}
