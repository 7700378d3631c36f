import { blankChart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Ship } from "../../engine/board/ship.ts";
import { supposing } from "../layouts.ts";
import { type Survey, surveyOf } from "../survey.ts";
import type { Catalogue, Options } from "./catalogue.ts";
import { indexOf, positionOf } from "./ships.ts";

/** What is known of where a player put the ships of one length. */
export interface Choice {
  readonly length: number;
  /** How many ships this is known of. */
  readonly count: number;
  readonly options: Options;
  /** The indexes of the options that the other ships left free. */
  readonly free: readonly number[];
  /** Those of them that may be the chosen one. For a ship that has been seen, there is only one. */
  readonly possible: readonly number[];
}

/**
 * Each ship is taken to have been placed last, among the positions that the others left free (a pseudo-likelihood). Its
 * pair aspects look only at the ships listed before it, so that no pair is counted twice.
 */
export function seenChoices(catalogue: Catalogue, rules: Rules, seen: readonly Ship[]): Choice[] {
  const empty = surveyOf(blankChart(rules), rules);
  return seen.map((ship, at) => {
    const { length } = ship;
    const options = catalogue(length, seen.slice(0, at));
    const others = seen.filter((other) => other !== ship);
    const free = allowedBy(surveyBeside(empty, others), length, options);
    return { length, count: 1, options, free, possible: [indexOf(ship, rules.size)] };
  });
}

/** A choice for each length still afloat, as it would be if nothing were known but the sunk ships. */
export function hiddenChoices(catalogue: Catalogue, rules: Rules, sunk: readonly Ship[]): Choice[] {
  const unsearched = surveyBeside(surveyOf(blankChart(rules), rules), sunk);
  return unsearched.groups.map(({ length, ships }) => {
    const options = catalogue(length, sunk);
    const free = allowedBy(unsearched, length, options);
    return { length, count: ships, options, free, possible: free };
  });
}

/** A hidden ship lies somewhere that the chart still allows. */
export function narrowedBy(survey: Survey, { length, count, options, free }: Choice): Choice {
  return { length, count, options, free, possible: allowedBy(survey, length, options) };
}

function surveyBeside(survey: Survey, ships: readonly Ship[]): Survey {
  return ships.reduce((before, ship) => supposing(before, positionOf(ship, survey.size)), survey);
}

/** The indexes of the options that the survey allows. */
function allowedBy({ size, groups }: Survey, length: number, { ships }: Options): number[] {
  const starts = groups.find((group) => group.length === length)?.starts ?? [];
  const allowed: number[] = [];
  ships.forEach(({ column, row, down }, at) => {
    const line = starts[down ? size + column : row] ?? 0;
    if (line & (1 << (down ? row : column))) allowed.push(at);
  });
  return allowed;
}
