import type { Rules } from "../../engine/board/rules.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import { type Beliefs, FIRST_BELIEFS, infer, oneMatchLater } from "./beliefs.ts";
import { type Catalogue, catalogueOf, seenChoices } from "./evidence.ts";
import { type History, placedIn } from "./history.ts";
import { originsOf, type Repeat, repeatsOf } from "./repeats.ts";

/** Habits are learned from at most this many ships, because studying them takes most of a move's time. */
const MOST_SHIPS = 60;

/** What a history says about the fleet that the player will hide under some rules. It holds for a whole match. */
export interface Dossier {
  readonly beliefs: Beliefs;
  readonly catalogue: Catalogue;
  readonly repeats: readonly Repeat[];
}

export function dossierOf(history: History, rules: Rules): Dossier {
  const placed = variantOf(rules).hasPlacing ? placedIn(history) : [];
  const origins = originsOf(placed);
  // A fleet that is used again is one choice, however often it is seen.
  const fresh = latestShips(placed.filter((_, at) => origins[at] === "fresh"));
  const beliefs = fresh.reduce((before, match, at) => {
    const catalogue = catalogueAfter(fresh.slice(0, at), match.rules);
    return oneMatchLater(infer(before, seenChoices(catalogue, match.rules, match.fleet)).beliefs);
  }, FIRST_BELIEFS);
  return { beliefs, catalogue: catalogueAfter(fresh, rules), repeats: repeatsOf(placed, origins, rules) };
}

function latestShips(history: History): History {
  return history.filter(
    (_, at) => history.slice(at).reduce((ships, { fleet }) => ships + fleet.length, 0) <= MOST_SHIPS,
  );
}

function catalogueAfter(history: History, rules: Rules): Catalogue {
  const before = history.filter((match) => match.rules.size === rules.size).map(({ fleet }) => fleet);
  return catalogueOf(rules, before);
}
