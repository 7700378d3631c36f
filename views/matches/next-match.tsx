import type { JSX } from "hono/jsx/jsx-runtime";
import { CAPTAIN_IDS, type CaptainId, ONLINE_LEVELS, type OnlineLevel } from "../../src/bots/bot.ts";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { SIGNED_IN, Ticket } from "../lobby/forms.tsx";
import { NewMedals } from "../medals/medals.tsx";
import { RatingLine } from "../ratings/news.tsx";
import { NextInTournament } from "../tournaments/next-steps.tsx";
import { OpenButton } from "../ui/dialog.tsx";
import { SailForm } from "../voyage/sail-form.tsx";
import { captainOf, goalWords, VOYAGE_PATH } from "../voyage/words.ts";
import { actionsFor, boardPropsOf, isDailyView, matchPath, type OnlineProps } from "./props.ts";

type Step = "rematch" | "opponent" | "harder-bot" | "resume" | "next-captain" | "map";

/** The step that comes first. It depends on nothing that can change after the end, so no button moves under a finger. */
function firstStep(online: OnlineView): Step {
  if (isOwnFight(online)) return nextCaptain(online) ? "next-captain" : hasWon(online) ? "map" : "rematch";
  if (online.returnTo) return "resume";
  if (online.endedWhileAsked) return "opponent";
  if (harderLevel(online)) return "harder-bot";
  return online.terms.rated || !online.mayRematch ? "opponent" : "rematch";
}

/** The red button is the first step, unless a rematch is wanted or agreed. */
function bestStep(online: OnlineView): Step {
  const { viewer } = online.match;
  const wanted = viewer !== "spectator" && online.seats[opponentOf(viewer)].offersRematch;
  return wanted || online.nextId !== null ? "rematch" : firstStep(online);
}

function hasWon({ match }: OnlineView): boolean {
  return match.viewer === match.result?.winner;
}

function isOwnFight(online: OnlineView): boolean {
  return online.match.viewer === 0 && captainOf(online) !== undefined;
}

function harderLevel(online: OnlineView): OnlineLevel | undefined {
  const { identity } = online.seats[1];
  if (!hasWon(online) || identity?.kind !== "bot") return undefined;
  return ONLINE_LEVELS.find((_, at) => ONLINE_LEVELS[at - 1] === identity.level);
}

function nextCaptain(online: OnlineView): CaptainId | undefined {
  return hasWon(online) ? CAPTAIN_IDS.find((_, at) => CAPTAIN_IDS[at - 1] === captainOf(online)) : undefined;
}

/** The goal of the first star that the player still lacks, once the island is won. */
function nextStarWords({ online, t }: OnlineProps): string | undefined {
  const captain = captainOf(online);
  const goal = captain && online.stars?.[0] && goalWords(captain, t)[online.stars.indexOf(false)];
  return goal ? t.voyage.nextStar(goal) : undefined;
}

/** What was earned, and what to do next. */
export function NextMatch(props: OnlineProps): JSX.Element {
  const { online, t } = props;
  if (online.terms.refereed) return <NextInTournament {...props} />;
  const { viewer, moves } = online.match;
  const path = matchPath(online.id);
  const first = sideOf(viewer);
  const series = t.online.series(online.series[first], online.series[opponentOf(first)]);
  const steps = new Set<Step>([firstStep(online), "rematch", isOwnFight(online) ? "map" : "opponent"]);
  return (
    <div id="next-match">
      {online.rating && <RatingLine news={online.rating} t={t} />}
      <p role="status">
        {isOwnFight(online) ? nextStarWords(props) : <b>{series}</b>} {rematchWords(props)}{" "}
        {online.medals && <a href="#new-medals">{t.medals.newMedals(online.medals.length)}</a>}
      </p>
      <div class="steps">
        {[...steps].map((step) => (
          <StepButton {...props} step={step} />
        ))}
        {moves.length > 0 && (
          <>
            <a class="button" href={`${path}/review`}>
              {t.review.name}
            </a>
            <OpenButton dialog="share" page={path} classes="button">
              {t.online.share}
            </OpenButton>
          </>
        )}
      </div>
      {online.medals && <NewMedals ids={online.medals} t={t} />}
      <div class="row">
        {viewer !== "spectator" && online.seats[viewer].offersRematch && online.nextId === null && (
          <form id="withdraw" {...actionsFor(online.id)("withdraw")}>
            <button type="submit" class="link">
              {t.online.withdrawOffer}
            </button>
          </form>
        )}
        {online.kind === "quick" && online.mayRematch && (
          <form method="post" action={`${path}/friend`}>
            <button type="submit" class="link">
              {t.friends.add}
            </button>
          </form>
        )}
        {isDailyView(online) && viewer !== "spectator" && (
          <a class="link" href={`${path}/next`}>
            {t.dailyMatches.nextMatch}
          </a>
        )}
        <a class="link" href="/">
          {t.site.backHome}
        </a>
      </div>
    </div>
  );
}

function StepButton({ online, step, t }: OnlineProps & { step: Step }): JSX.Element | null {
  const { match, nextId, returnTo = "" } = online;
  const classes = step === bestStep(online) ? "button primary" : "button";
  const link = (href: string, label: string): JSX.Element => (
    <a class={classes} href={href}>
      {label}
    </a>
  );
  if (step === "resume") return link(matchPath(returnTo), t.online.backToBot);
  if (step === "map") return link(VOYAGE_PATH, t.voyage.map);
  const captain = step === "next-captain" && nextCaptain(online);
  if (captain) {
    const label = t.voyage.next(t.captains[captain].title);
    return <SailForm captain={captain} label={label} classes={classes} ticket={SIGNED_IN} />;
  }
  // Sailing resumes a fight that has been begun since, where a rematch would make a second.
  const again = step === "rematch" && isOwnFight(online) && captainOf(online);
  if (again) return <SailForm captain={again} label={t.board.rematch} classes={classes} ticket={SIGNED_IN} />;
  if (step === "harder-bot") return <HarderBot online={online} classes={classes} t={t} />;
  if (step === "rematch" && nextId !== null) return link(matchPath(nextId), t.online.toRematch);
  // Spectators share one rendering, which can hold no ticket for a newcomer's form.
  if (match.viewer === "spectator") return step === "opponent" ? link("/", t.online.playToo) : null;
  if (step === "opponent") {
    return (
      <form method="post" action="/quick">
        <Ticket ticket={SIGNED_IN} />
        <button type="submit" class={classes}>
          {t.online.newOpponent}
        </button>
      </form>
    );
  }
  const offered = online.seats[match.viewer].offersRematch;
  return online.mayRematch ? (
    <form id="rematch" {...actionsFor(online.id)("rematch")}>
      <button type="submit" class={offered ? "button" : classes} disabled={offered}>
        {t.board.rematch}
      </button>
    </form>
  ) : null;
}

function HarderBot({
  online,
  classes,
  t,
}: Pick<OnlineProps, "online" | "t"> & { classes: string }): JSX.Element | null {
  const level = harderLevel(online);
  const { rules } = online.match;
  const fields = {
    level,
    clocks: "none",
    variant: variantOf(rules).id,
    noTouch: rules.noTouch,
    fireAgain: rules.fireAgain,
    available: online.standby === "available",
  };
  return level ? (
    <form method="post" action="/bot">
      <Ticket ticket={SIGNED_IN} />
      {Object.entries(fields).map(([name, value]) => (
        <input type="hidden" name={name} value={String(value)} />
      ))}
      <button type="submit" class={classes}>
        {level === "admiral" ? t.voyage.next(t.voyage.admiral.level) : t.bots.next(level)}
      </button>
    </form>
  ) : null;
}

function rematchWords(props: OnlineProps): string | undefined {
  const { online, t } = props;
  const { viewer } = online.match;
  if (online.nextId !== null) return t.online.rematchOn;
  if (viewer === "spectator" || !online.mayRematch) return undefined;
  const opponent = opponentOf(viewer);
  const name = boardPropsOf(props).names[opponent];
  const { away, offersRematch } = online.seats[opponent];
  if (online.seats[viewer].offersRematch) return (away ? t.online.rematchSentAway : t.online.rematchSent)(name);
  if (!offersRematch) return undefined;
  return away ? `${t.online.rematchOffered(name)} ${t.online.isAway(name)}` : t.online.rematchOffered(name);
}
