import type { Clock } from "../../../platform/clock.ts";
import type { Settings } from "../../../platform/config/settings.ts";
import { type LocalLimiter, localLimiter } from "../../../platform/rate-limit/in-memory.ts";
import { clientOf } from "../client-address.ts";
import type { WebContext } from "../context.ts";
import { ProblemError } from "../responses.tsx";
import { whenOver } from "../when-over.ts";
import { MOST_STREAMS, RATES } from "./figures.ts";

/** What a guard may count a request against. Every request also counts against the limit on requests. */
export type Limit = "actions" | "rooms" | "reviews" | "downloads" | "reports" | "guests" | "streams";

/** Each check is synchronous, and throws a `ProblemError` if the request is over a limit. */
export interface RateChecks {
  /** Checks the client's address. Call it before any work is done for the request. */
  client(c: WebContext): void;
  /** Checks the player's limits and the route's. Call it once the session is known. */
  visitor(c: WebContext, limits: readonly Limit[]): void;
  /** Charges a cost that is known only inside the route. */
  charge(c: WebContext, kind: "drawings", count: number): void;
  /** Counts work that a page can do without, and returns false if it is over the limit. It does not throw. */
  allows(c: WebContext, kind: "reviews"): boolean;
}

type Kind = keyof typeof RATES;

/** The wait that a refused stream is told. It is a guess, since nobody knows when another stream will close. */
const STREAM_WAIT_MS = 5000;

export function rateChecks({ settings, clock }: { settings: Settings; clock: Clock }): RateChecks {
  if (!settings.rateLimits) return { client() {}, visitor() {}, charge() {}, allows: () => true };
  const pair = (kind: Exclude<Kind, "guests">): Record<"player" | "client", LocalLimiter> => ({
    player: localLimiter(RATES[kind].player),
    client: localLimiter(RATES[kind].client),
  });
  const left = {
    requests: pair("requests"),
    actions: pair("actions"),
    reviews: pair("reviews"),
    rooms: pair("rooms"),
    drawings: pair("drawings"),
    downloads: pair("downloads"),
    reports: pair("reports"),
  };
  const guests = localLimiter(RATES.guests.client);
  const streams = new Map<string, number>();

  function take(kind: Kind, limiter: LocalLimiter, key: string, count?: number): void {
    const waitMs = limiter.take(key, clock.now(), count);
    if (waitMs > 0) throw new ProblemError(`too-many-${kind}`, waitMs);
  }

  // The player is checked first, so that a refused player uses up none of the limit that their address shares.
  function takeBoth(kind: keyof typeof left, playerId: string | undefined, client: string, count?: number): void {
    if (playerId) take(kind, left[kind].player, playerId, count);
    take(kind, left[kind].client, client, count);
  }

  // The guest is counted before it is made, or many forms sent at once would all get through.
  function countGuest(c: WebContext, client: string): void {
    take("guests", guests, client);
    const { outgoing } = c.env;
    outgoing.once("finish", () => c.var.player || guests.giveBack(client));
  }

  function countStream(c: WebContext, playerId: string | undefined, client: string): void {
    const open = (key: string): number => streams.get(key) ?? 0;
    if (open(client) >= MOST_STREAMS.client || (playerId && open(playerId) >= MOST_STREAMS.player))
      throw new ProblemError("too-many-streams", STREAM_WAIT_MS);
    const keys = playerId ? [client, playerId] : [client];
    for (const key of keys) streams.set(key, open(key) + 1);
    whenOver(c.env.incoming, c.env.outgoing, () => {
      for (const key of keys) {
        if (open(key) > 1) streams.set(key, open(key) - 1);
        else streams.delete(key);
      }
    });
  }

  function check(c: WebContext, client: string, limits: readonly Limit[]): void {
    const playerId = c.get("player")?.id;
    if (playerId) take("requests", left.requests.player, playerId);
    for (const limit of limits) {
      if (limit === "streams") countStream(c, playerId, client);
      else if (limit !== "guests") takeBoth(limit, playerId, client);
      else if (!playerId) countGuest(c, client);
    }
  }

  return {
    client: (c) => take("requests", left.requests.client, clientOf(c, settings.trustProxy)),
    charge: (c, kind, count) => takeBoth(kind, c.var.player?.id, clientOf(c, settings.trustProxy), count),
    allows(c, kind) {
      const { player } = c.var;
      if (player && left[kind].player.take(player.id, clock.now()) > 0) return false;
      return left[kind].client.take(clientOf(c, settings.trustProxy), clock.now()) <= 0;
    },
    visitor(c, limits) {
      const client = clientOf(c, settings.trustProxy);
      try {
        check(c, client, limits);
      } catch (refusal) {
        if (c.var.player) left.requests.client.giveBack(client);
        throw refusal;
      }
    },
  };
}
