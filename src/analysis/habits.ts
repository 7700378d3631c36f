import { type History, placedIn } from "../bots/admiral/history.ts";
import { type HabitMaps, habitMaps } from "../bots/admiral/maps.ts";
import { originsOf } from "../bots/admiral/repeats.ts";
import { isOnCoast } from "../bots/captains/habits.ts";
import { type Cell, pointOf } from "../engine/board/cell.ts";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../engine/board/rules.ts";
import { cellsOf, distance, type Fleet } from "../engine/board/ship.ts";

/** Fewer matches than this say nothing worth putting into words. */
const LEAST_MATCHES = 3;

/** This many shots of each match count as where the player looks first. */
const FIRST_SHOTS = 8;

type Region = "coast" | "middle" | "north" | "south" | "west" | "east";
export type HidingTrait = Region | "reuses" | "across" | "down" | "close" | "none" | "unknown";
export type SearchingTrait = Region | "repeats" | "none" | "unknown";

/** What the Admiral has learned of a player, as maps of the classic sea and as the plainest trait of each. */
export interface Habits {
  readonly maps: HabitMaps;
  readonly hiding: HidingTrait;
  readonly searching: SearchingTrait;
}

/** Some cells of one match. */
interface Sample {
  readonly rules: Rules;
  readonly cells: readonly Cell[];
}

export function habitsOf(history: History): Habits {
  return {
    maps: habitMaps(classicRules(ONLINE_SWITCHES), history),
    hiding: hidingTrait(placedIn(history)),
    searching: searchingTrait(history.filter(({ opening }) => opening.length >= FIRST_SHOTS)),
  };
}

// Each threshold lies far enough from what chance gives that a player who shuffles is seldom told of a habit.
function hidingTrait(history: History): HidingTrait {
  if (history.length < LEAST_MATCHES) return "unknown";
  if (shareOf(originsOf(history), (origin) => origin !== "fresh") >= 0.3) return "reuses";
  const region = regionOf(
    history.map(({ rules, fleet }) => ({ rules, cells: fleet.flatMap((ship) => cellsOf(ship, rules.size)) })),
    0.05,
  );
  if (region) return region;
  const down = shareOf(
    history.flatMap(({ fleet }) => fleet.filter(({ length }) => length > 1)),
    (ship) => ship.down,
  );
  if (Math.abs(down - 0.5) >= 0.35) return down > 0.5 ? "down" : "across";
  return shareOf(history, ({ rules, fleet }) => isClose(fleet, rules)) >= 0.8 ? "close" : "none";
}

function searchingTrait(history: History): SearchingTrait {
  if (history.length < LEAST_MATCHES) return "unknown";
  const openings = history.map(({ rules, opening }) => ({ rules, cells: opening.slice(0, FIRST_SHOTS) }));
  const repeated = openings
    .slice(1)
    .flatMap(({ cells }, at) => cells.map((cell) => openings[at]?.cells.includes(cell)));
  return shareOf(repeated, Boolean) >= 0.5 ? "repeats" : (regionOf(openings, 0.1) ?? "none");
}

/** The part of the sea that the cells favour. They favour the middle if at most `leastOnCoast` are on the coast. */
function regionOf(samples: readonly Sample[], leastOnCoast: number): Region | undefined {
  const points = samples.flatMap(({ rules: { size }, cells }) =>
    cells.map((cell) => ({ ...pointOf(cell, size), size })),
  );
  const coast = shareOf(points, (point) => isOnCoast(point, point.size));
  const north = shareOf(points, ({ row, size }) => row < size / 2);
  const west = shareOf(points, ({ column, size }) => column < size / 2);
  if (Math.abs(north - 0.5) >= 0.3) return north > 0.5 ? "north" : "south";
  if (Math.abs(west - 0.5) >= 0.3) return west > 0.5 ? "west" : "east";
  if (coast >= 0.55) return "coast";
  return coast <= leastOnCoast ? "middle" : undefined;
}

/** Whether every ship is as near to another as the rules allow. */
function isClose(fleet: Fleet, { noTouch }: Rules): boolean {
  return fleet.every((ship) => fleet.some((other) => distance(ship, other) === (noTouch ? 2 : 1)));
}

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}
