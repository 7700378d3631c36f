import type { ChangeStep } from "../matches/index.ts";
import type { Site } from "./site.ts";

export class Draining extends Error {
  constructor() {
    super("No new match may start");
  }
}

/** Refuses to open a match, or to fill one, while the operator lets the running ones finish. */
export function refuseWhileDraining(site: Site): ChangeStep {
  return (before, after) => {
    // A requeued player may still get a table. Otherwise the match whose opponent never came could not be cancelled.
    const isNew = before ? !before.seatStates[1] && after.seatStates[1] !== null : !after.flags[0].requeued;
    return isNew && site.options().draining ? () => Promise.reject(new Draining()) : undefined;
  };
}
