import type { Rules } from "../../engine/board/rules.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import { FIRST_BELIEFS, learnFrom, oneMatchLater } from "./beliefs.ts";
import { catalogueOf } from "./catalogue.ts";
import { seenChoices } from "./choices.ts";
import { type Forecaster, forecasterOf } from "./forecast.ts";
import { type History, placedIn } from "./history.ts";
import { originsOf, type Repeat, repeatsOf } from "./repeats.ts";

/** Habits are learned from at most this many ships, because studying them takes most of a move's time. */
const MOST_SHIPS = 60;

/** What a history says about the fleet that the player will hide under some rules. It holds for a whole match. */
export interface Dossier {
  readonly forecast: Forecaster;
  readonly repeats: readonly Repeat[];
}

export function dossierOf(history: History, rules: Rules): Dossier {
  const placed = variantOf(rules).hasPlacing ? placedIn(history) : [];
  const origins = originsOf(placed);
  // A fleet that is used again is one choice, however often it is seen.
  const fresh = latestShips(placed.filter((_, at) => origins[at] === "fresh"));
  const beliefs = fresh.reduce((before, match, at) => {
    const catalogue = catalogueOf(match.rules, fresh.slice(0, at));
    return oneMatchLater(learnFrom(seenChoices(catalogue, match.rules, match.fleet), before));
  }, FIRST_BELIEFS);
  return {
    forecast: forecasterOf(beliefs, catalogueOf(rules, fresh), rules),
    repeats: repeatsOf(placed, origins, rules),
  };
}

function latestShips(history: History): History {
  return history.filter(
    (_, at) => history.slice(at).reduce((ships, { fleet }) => ships + fleet.length, 0) <= MOST_SHIPS,
  );
}
