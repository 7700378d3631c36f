import type { Settings } from "../../platform/config/settings.ts";
import type { FairQueue, Rejoin } from "../../platform/rate-limit/fair-queue.ts";
import { clientOf } from "./client-address.ts";
import type { WebContext } from "./context.ts";
import { readToken } from "./cookies.ts";

export interface QueueParts {
  /** Pages and pictures wait here and are rendered one at a time, so that they never pile up in front of a shot. */
  readonly pages: FairQueue;
  readonly settings: Settings;
}

/** Runs work for this visitor when it is their turn. */
export function inTurn<Value>(
  c: WebContext,
  { pages, settings }: QueueParts,
  work: (rejoin: Rejoin) => Promise<Value>,
): Promise<Value> {
  // A whole school may share an address, so the cookie tells its visitors apart.
  return pages.run([clientOf(c, settings.trustProxy), readToken(c, "flotilla") ?? ""], work);
}
