import { Hono } from "hono";
import { z } from "zod";
import { explain } from "../../../views/messages/sentences.ts";
import { type Draft, TournamentsPage } from "../../../views/tournaments/list-page.tsx";
import { TOURNAMENTS_PATH, tournamentPath } from "../../../views/tournaments/paths.ts";
import { ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import { rulesFor, VARIANTS } from "../../engine/variants/variants.ts";
import { PACES, paceChoices, timingFor } from "../../features/lobby/index.ts";
import type { Names } from "../../features/names/index.ts";
import {
  FORMAT_IDS,
  MOST_MINUTES,
  type SetUp,
  type Tournaments,
  tournamentClocks,
} from "../../features/tournaments/index.ts";
import { instantOf } from "../../platform/calendar.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { DAY_MS } from "../../platform/time.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { zoneOf } from "../http/zone.ts";

const LONGEST_NAME = 40;
const FURTHEST_START_MS = 30 * DAY_MS;

/** With five minutes to gather, these put a podium on the screen within the half hour. */
const DEFAULTS: Draft = {
  ...ONLINE_SWITCHES,
  name: "",
  format: "arena",
  minutes: "25",
  variant: "classic",
  clocks: "quick",
  startsAt: "",
  listed: false,
  generatedNames: false,
  allowsBots: false,
};

const createForm = z.object({
  name: textField,
  format: z.enum(FORMAT_IDS).default(DEFAULTS.format),
  minutes: textField,
  variant: z.enum(VARIANTS).default(DEFAULTS.variant),
  clocks: z
    .enum(PACES)
    .default(DEFAULTS.clocks)
    .refine((pace) => pace !== "daily"),
  startsAt: textField,
  noTouch: checkboxField,
  fireAgain: checkboxField,
  listed: checkboxField,
  generatedNames: checkboxField,
  allowsBots: checkboxField,
});

interface Parts {
  readonly tournaments: Tournaments;
  readonly names: Names;
  readonly settings: Settings;
  readonly clock: Clock;
}

export function createTournamentRoutes(guard: Guards, { tournaments, names, settings, clock }: Parts): Hono<Env> {
  const paces = paceChoices(settings.clocks)
    .filter(([pace]) => pace !== "daily")
    .map(([pace, clocks]) => [pace, tournamentClocks(clocks)] as const);

  async function showForm(c: WebContext, draft: Draft, refusal?: string): Promise<Response> {
    const lists = await tournaments.lists(c.var.player?.id);
    const page = { ...c.var.page, path: TOURNAMENTS_PATH };
    return c.html(
      <TournamentsPage
        {...{ page, lists, draft, paces, refusal }}
        mostMinutes={MOST_MINUTES}
        mayName={names.mayChoose}
        ticket={ticketFor(c)}
      />,
      refusal ? 422 : 200,
    );
  }

  async function setUpOf(c: WebContext, draft: Draft): Promise<Result<SetUp, string>> {
    const { t } = c.var.page;
    const { format, listed, generatedNames, allowsBots, noTouch, fireAgain } = draft;
    const name = draft.name.trim() ? names.parseTitle(draft.name, LONGEST_NAME) : accept(t.tournaments.defaultName);
    if (!name.ok) return refuse(explain(t.account.refusals, name.refusal));
    const rules = rulesFor(draft.variant, { noTouch, fireAgain });
    if (!rules.ok) return refuse(t.problems[rules.refusal.reason].title);
    const minutes = Number((format === "arena" && draft.minutes.normalize("NFKC").trim()) || DEFAULTS.minutes);
    if (!Number.isInteger(minutes) || minutes < 1 || minutes > MOST_MINUTES)
      return refuse(explain(t.tournaments.refusals, { reason: "too-long", most: MOST_MINUTES } as const));
    const startsAt = draft.startsAt === "" ? null : (instantOf(draft.startsAt, await zoneOf(c)) ?? 0);
    if (startsAt !== null && (startsAt <= clock.now() || startsAt > clock.now() + FURTHEST_START_MS))
      return refuse(t.tournaments.badStart);
    const clocks = tournamentClocks(timingFor(draft.clocks, settings.clocks, rules.value).clocks);
    return accept({
      name: name.value,
      format,
      rules: rules.value,
      clocks,
      minutes,
      listed,
      generatedNames,
      allowsBots,
      startsAt,
    });
  }

  return new Hono<Env>()
    .get("/tournaments", guard.page(), (c) => showForm(c, DEFAULTS))
    .post("/tournaments", guard.guestForm({ limit: "rooms" }), async (c) => {
      const draft = await readForm(c, createForm);
      const setUp = await setUpOf(c, draft);
      if (!setUp.ok) return showForm(c, draft, setUp.refusal);
      return goTo(c, tournamentPath(await tournaments.create((await requirePlayer(c)).id, setUp.value)));
    });
}
