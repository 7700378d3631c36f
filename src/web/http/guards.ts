import type { MiddlewareHandler, Next } from "hono";
import type { AccountData } from "../../features/account-data/index.ts";
import type { Guests, Sessions } from "../../features/accounts/index.ts";
import type { Health } from "../../features/maintenance/index.ts";
import type { Presence } from "../../features/matches/index.ts";
import type { Site } from "../../features/site/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { FairQueue } from "../../platform/rate-limit/fair-queue.ts";
import { askCookieCheck, respondToCookieCheck } from "../accounts/cookie-check.ts";
import { allowNewGuest, recallSession, refuseIfSignedOut, resumeSession } from "../accounts/session.ts";
import type { Assets } from "../assets/assets.ts";
import { noteDeparture } from "../lobby/departures.ts";
import type { Metrics, RequestKind } from "../maintenance/metrics.ts";
import { compress } from "./compress.ts";
import type { Env, WebContext } from "./context.ts";
import { setCommonHeaders } from "./headers.ts";
import type { Limit, RateChecks } from "./limits/rates.ts";
import { limitBody } from "./limits/sizes.ts";
import { type MastheadParts, readMasthead } from "./masthead.ts";
import { originCheck } from "./origin.ts";
import { isOutdated, reloadPage } from "./outdated-page.ts";
import { pageContexts } from "./page-context.ts";
import { inTurn } from "./page-queue.ts";
import { isHtmx, isNavigation, ProblemError } from "./responses.tsx";
import { redirectToTrimmedLink } from "./trim-links.ts";

/** The middleware around a route's handler. `guards` names the HTTP method that it is meant for. */
export type Guard = MiddlewareHandler<Env> & { readonly guards: "GET" | "POST" };

interface Options {
  /** A limit of the route's own, besides those that its guard always applies. */
  readonly limit?: "rooms" | "reviews" | "downloads" | "reports";
  /** Lets a suspended player through, who may still look after their account. */
  readonly whileSuspended?: true;
  readonly mostBytes?: number;
  /** Counts the route's requests as shots in the metrics. */
  readonly metric?: "shot";
}

/** Every route names one of these before its handler. No other middleware runs. */
export interface Guards {
  /** For a built file. It has no rate limit and needs no database. */
  asset(): Guard;
  /** For a proxy or a monitor. It has no rate limit and no session, so it responds while the database is down. */
  monitor(): Guard;
  /** For a page that is the same for all readers of a language. It has no session, so a device can cache it. */
  staticPage(): Guard;
  /** For a page that is rendered for its visitor, in their turn in the page queue. */
  page(options?: Pick<Options, "limit">): Guard;
  /** For a stream that waits in the page queue before it opens. */
  stream(): Guard;
  /** For a form that acts for the visitor's player, if they have one. It is refused if their session has ended. */
  form(options?: Options): Guard;
  /** For a form that only a player's page has. A browser with no player is told that it was signed out. */
  playerForm(options?: Options): Guard;
  /** For a form whose handler may call `requirePlayer`, which makes a guest of a visitor who has no player. */
  guestForm(options?: Options): Guard;
  /** For a form that needs no account, or that recovers one. It works after a session has ended. */
  publicForm(options?: Pick<Options, "mostBytes">): Guard;
  /** For a form that changes a match but not the account. From htmx, a cached session spares it any query. */
  matchCommand(options?: Options): Guard;
  /** For the state that a page polls. It skips the page queue. */
  poll(): Guard;
  /** For a match's stream. It skips the page queue. */
  matchStream(): Guard;
  /** For the API, which adds its own limits. It reads no cookie, so no other site can borrow a player's. */
  api(method: "GET" | "POST"): Guard;
}

interface Parts extends MastheadParts {
  readonly site: Site;
  readonly settings: Settings;
  readonly assets: Assets;
  readonly metrics: Metrics | undefined;
  readonly rates: RateChecks;
  readonly pages: FairQueue;
  readonly health: Health;
  readonly sessions: Sessions;
  readonly guests: Guests;
  readonly accountData: AccountData;
  readonly presence: Presence;
}

type Reply = Response | undefined;

const forGet = (middleware: MiddlewareHandler<Env>): Guard => Object.assign(middleware, { guards: "GET" } as const);
const forPost = (middleware: MiddlewareHandler<Env>): Guard => Object.assign(middleware, { guards: "POST" } as const);
/** Adds a step to a guard. The step answers the request itself by returning a response. */
export function extended(guard: Guard, step: (c: WebContext, next: Next) => Promise<Response | undefined>): Guard {
  const both: MiddlewareHandler<Env> = (c, next) =>
    guard(c, async () => {
      const response = await step(c, next);
      if (response) c.res = response;
    });
  return Object.assign(both, { guards: guard.guards });
}

const withOwn = (limits: readonly Limit[], own?: Limit): readonly Limit[] => (own ? [...limits, own] : limits);

export function createGuards(parts: Parts): Guards {
  const { settings, assets, metrics, rates, health, sessions, presence } = parts;
  const pageContextOf = pageContexts(assets, parts.site);
  const checkOrigin = originCheck(settings);

  /** Runs first and cannot fail, so that any later step can respond with an error page. */
  function begin(c: WebContext, kind: RequestKind): void {
    metrics?.watch(c.env, kind);
    setCommonHeaders(c);
    c.set("page", pageContextOf(c));
  }

  /** Runs the checks that need no database. */
  function admit(c: WebContext, kind: RequestKind): void {
    begin(c, kind);
    rates.client(c);
    checkOrigin(c);
  }

  /** Finds the visitor's player. With `mayRecall` it may use the cached session, and then returns no promise. */
  function identify(
    c: WebContext,
    { mayRecall, mostBytes }: { mayRecall: boolean; mostBytes?: number },
  ): Promise<void> | undefined {
    health.refuseIfDown();
    const reading = limitBody(c, mostBytes);
    if (reading) return reading.then(() => resumeSession(c, sessions));
    return mayRecall && isHtmx(c) && recallSession(c, sessions) ? undefined : resumeSession(c, sessions);
  }

  function refuseIfSuspended(c: WebContext): void {
    const player = c.get("player");
    if (player && parts.notices.isSuspended(player)) throw new ProblemError("suspended");
  }

  function unlimited(kind: RequestKind): Guard {
    return forGet((c, next) => {
      begin(c, kind);
      return next();
    });
  }

  /** For a request that an open page makes by itself. A page from an earlier release is told to reload instead. */
  function fromOpenPage(kind: RequestKind, rest: MiddlewareHandler<Env>): MiddlewareHandler<Env> {
    return (c, next) => {
      admit(c, kind);
      return isOutdated(c) ? Promise.resolve(reloadPage(c)) : rest(c, next);
    };
  }

  async function renderPage(c: WebContext, next: Next, limits: readonly Limit[]): Promise<Reply> {
    await identify(c, { mayRecall: false });
    rates.visitor(c, limits);
    await readMasthead(c, parts);
    const checked = await respondToCookieCheck(c, parts);
    if (checked) return checked;
    noteDeparture(c, presence, sessions);
    await next();
    return redirectToTrimmedLink(c);
  }

  function form(access: "optional" | "required" | "guest" | "public", options: Options = {}): Guard {
    const { limit, metric, whileSuspended, mostBytes } = options;
    const limits = withOwn(access === "guest" ? ["actions", "guests"] : ["actions"], limit);
    return forPost(async (c, next) => {
      admit(c, metric ?? "action");
      await identify(c, { mayRecall: false, mostBytes });
      const player = c.get("player");
      if (!player && access !== "public") await refuseIfSignedOut(c);
      // Signing out in another tab leaves no cookie, so the form would otherwise pass for a newcomer's.
      if (!player && access === "required" && isNavigation(c)) throw new ProblemError("signed-out");
      rates.visitor(c, limits);
      await readMasthead(c, parts);
      if (access !== "public" && !whileSuspended) refuseIfSuspended(c);
      if (access === "guest") allowNewGuest(c, parts);
      await next();
      askCookieCheck(c);
      // The form may have changed the player's name, cosmetics or sessions.
      if (player) sessions.forget(player.id);
      await compress(c);
    });
  }

  return {
    api: (method) =>
      (method === "GET" ? forGet : forPost)((c, next) => {
        begin(c, "api");
        checkOrigin(c, false);
        return next();
      }),

    asset: () => unlimited("asset"),
    monitor: () => unlimited("page"),
    staticPage: () =>
      forGet(async (c, next) => {
        admit(c, "page");
        if (!isNavigation(c)) c.get("page").site = undefined;
        noteDeparture(c, presence, sessions);
        await inTurn(c, parts, next);
        await compress(c);
      }),
    page({ limit } = {}) {
      const limits = withOwn([], limit);
      return forGet(async (c, next) => {
        admit(c, "page");
        const instead = await inTurn(c, parts, (rejoin) => {
          c.set("rejoinQueue", rejoin);
          return renderPage(c, next, limits);
        });
        if (instead) c.res = instead;
        await compress(c);
      });
    },
    stream: () =>
      forGet(
        fromOpenPage("stream", (c, next) =>
          inTurn(c, parts, async () => {
            await identify(c, { mayRecall: false });
            rates.visitor(c, ["streams"]);
            await next();
          }),
        ),
      ),
    form: (options) => form("optional", options),
    playerForm: (options) => form("required", options),
    guestForm: (options) => form("guest", options),
    publicForm: (options) => form("public", options),
    // Every shot comes this way, and each await costs it a promise, so a step that has nothing to do is not awaited.
    matchCommand({ limit, metric } = {}) {
      const limits = withOwn(["actions"], limit);
      return forPost(
        fromOpenPage(metric ?? "action", async (c, next) => {
          const identifying = identify(c, { mayRecall: true });
          if (identifying) await identifying;
          if (!c.get("player")) await refuseIfSignedOut(c);
          rates.visitor(c, limits);
          if (!isHtmx(c)) c.set("readMasthead", () => readMasthead(c, parts));
          refuseIfSuspended(c);
          await next();
          // Nearly every update fits one packet, and reading the body back to measure it would cost more than rendering
          // it.
          if (!isHtmx(c) || c.res.status !== 200) await compress(c);
        }),
      );
    },
    poll: () =>
      forGet(
        fromOpenPage("page", async (c, next) => {
          await identify(c, { mayRecall: true });
          rates.visitor(c, []);
          await readMasthead(c, parts);
          await next();
          await compress(c);
        }),
      ),
    matchStream: () =>
      forGet(
        fromOpenPage("stream", async (c, next) => {
          await identify(c, { mayRecall: true });
          rates.visitor(c, ["streams"]);
          await next();
        }),
      ),
  };
}
