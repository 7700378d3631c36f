import type { JSX } from "hono/jsx/jsx-runtime";
import type { Switches } from "../../src/engine/board/rules.ts";
import type { VariantId } from "../../src/engine/variants/variants.ts";
import type { Pace, PaceChoice } from "../../src/features/lobby/index.ts";
import type { FormatId, Listing, TournamentLists } from "../../src/features/tournaments/index.ts";
import { RulesFields, Switch } from "../board/switches.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { PaceFields, Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths.ts";

/** The form's fields as they were typed, or as they are at first. */
export interface Draft extends Switches {
  readonly name: string;
  readonly format: FormatId;
  readonly minutes: string;
  readonly variant: VariantId;
  readonly clocks: Pace;
  readonly startsAt: string;
  readonly listed: boolean;
  readonly generatedNames: boolean;
  readonly allowsBots: boolean;
}

interface ListProps {
  readonly page: PageContext;
  readonly lists: TournamentLists;
  readonly draft: Draft;
  readonly paces: readonly PaceChoice[];
  readonly mostMinutes: number;
  /** False on a server that allows no chosen names. */
  readonly mayName: boolean;
  readonly ticket: string | undefined;
  readonly refusal?: string;
}

export function TournamentsPage(props: ListProps): JSX.Element {
  const { page, lists } = props;
  const { t } = page;
  const words = t.tournaments;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="tournament.css">
      <main class="listing narrow">
        <header>
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </header>
        <CreateForm {...props} />
        <Listings title={words.own} listings={lists.own} t={t} />
        <Listings title={words.public} listings={lists.open} t={t} />
      </main>
    </Layout>
  );
}

function CreateForm({
  page: { t, zone = "UTC" },
  draft,
  paces,
  mostMinutes,
  mayName,
  ticket,
  refusal,
}: ListProps): JSX.Element {
  const words = t.tournaments;
  return (
    <form id="new-tournament" method="post" action={TOURNAMENTS_PATH} class="card">
      <Ticket ticket={ticket} />
      <input type="hidden" name="zone" value="" />
      {refusal && <p role="alert">{refusal}</p>}
      {mayName && (
        <label class="field">
          {words.name}
          <input type="text" name="name" value={draft.name} placeholder={words.defaultName} />
        </label>
      )}
      <fieldset class="choices">
        <legend>{words.format}</legend>
        {Object.entries(words.formats).map(([format, { name, detail }]) => (
          <Switch name="format" value={format} checked={format === draft.format} label={name} detail={detail} />
        ))}
      </fieldset>
      <label class="field length">
        {words.minutes}
        <input type="number" name="minutes" value={draft.minutes} min={1} max={mostMinutes} />
      </label>
      <details class="options" open={refusal !== undefined}>
        <summary>{words.options}</summary>
        <div class="choice-sets">
          <RulesFields choice={draft} t={t} />
          <PaceFields paces={paces} chosen={draft.clocks} t={t} />
          <fieldset class="choices">
            <legend>{words.players}</legend>
            {mayName && (
              <Switch
                name="generatedNames"
                checked={draft.generatedNames}
                label={words.generatedNames}
                detail={words.generatedNamesDetail}
              />
            )}
            <Switch
              name="allowsBots"
              checked={draft.allowsBots}
              label={words.allowsBots}
              detail={words.allowsBotsDetail}
            />
            <Switch name="listed" checked={draft.listed} label={words.listed} detail={words.listedDetail} />
            <label class="field">
              {words.startsAt}
              <input type="datetime-local" name="startsAt" value={draft.startsAt} />
              <small class="unscripted">{words.inZone(zone)}</small>
            </label>
          </fieldset>
        </div>
      </details>
      <button type="submit" class="button large primary">
        {words.create}
      </button>
    </form>
  );
}

function Listings({
  title,
  listings,
  t,
}: {
  title: string;
  listings: readonly Listing[];
  t: Messages;
}): JSX.Element | null {
  const words = t.tournaments;
  if (listings.length === 0) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="match-list">
        {listings.map(({ code, name, format, phase, players }) => (
          <li>
            <a href={tournamentPath(code)}>
              <span class="about">
                <b>{literal(name)}</b>{" "}
                <small>
                  {[words.formats[format].name, words.playerCount(players), words.phases[phase]].join(" · ")}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
