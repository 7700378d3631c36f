import { salvoWorth } from "../bots/salvo.ts";
import type { Cell } from "../engine/board/cell.ts";
import { type Chart, cellsMarked } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Attack } from "../engine/board/weapons.ts";
import { type Emptiness, whyEmpty } from "./emptiness.ts";
import { type Heat, heatOf, readChart } from "./reading.ts";

export type Grade = "best" | "good" | "loose" | "mistake" | "wasted";

/** The least merit that earns each grade. */
const FLOORS: readonly (readonly [Grade, number])[] = [
  ["best", 0.95],
  ["good", 0.75],
  ["loose", 0.5],
];

/** A choice of cell, judged by what the chart showed at the time and never by how it turned out. */
export interface Judgement {
  readonly cell: Cell;
  readonly heat: Heat;
  readonly chance: number;
  /** The likeliest cell. */
  readonly best: Cell;
  readonly bestChance: number;
  /** From 0 to 1: how near the choice was to the best, by its chance or by Master's plan, whichever is higher. */
  readonly merit: number;
  readonly grade: Grade;
  /** Whether Master's plan earned the shot a better grade than its chance of hitting would have. */
  readonly planned: boolean;
  readonly empty?: Emptiness;
  /** The torpedo or barrage that fired the shot, with the number of hits that it could expect. */
  readonly launch?: Attack & { readonly hits: number };
  /** Whether an earlier shot of the same launch has already been counted for this choice. */
  readonly follows?: boolean;
  /** In a game with weapons, a move that was clearly better. */
  readonly better?: Attack;
}

/** Judges the cells of one move. A salvo has no order, so each cell is compared with the cells that were not chosen. */
export function judge(chart: Chart, rules: Rules, cells: readonly Cell[]): Judgement[] {
  const reading = readChart(chart, rules);
  const heat = heatOf(reading);
  const chanceAt = (cell: Cell): number => reading.chances[cell] ?? 0;

  return cells.map((cell) => {
    const taken = cells.filter((other) => other !== cell);
    const plan = cells.length > 1 ? salvoWorth(chart, rules, reading.odds, taken) : reading.plan;
    const planAt = (other: Cell): number => plan[other] ?? 0;
    const rivals = cellsMarked(chart, "unknown").filter((other) => chanceAt(other) > 0 && !taken.includes(other));
    const best = rivals.reduce((lead, other) => (chanceAt(other) > chanceAt(lead) + 1e-9 ? other : lead), cell);
    const facts = { cell, heat, chance: chanceAt(cell), best, bestChance: chanceAt(best) };
    const empty = facts.chance === 0 && best !== cell ? whyEmpty(chart, rules, cell) : undefined;
    if (empty) return { ...facts, merit: 0, grade: "wasted", planned: false, empty };

    const byChance = best === cell ? 1 : facts.chance / facts.bestChance;
    const byPlan = planAt(cell) / (Math.max(planAt(cell), ...rivals.map(planAt)) || 1);
    const merit = Math.max(byChance, byPlan);
    return { ...facts, merit, grade: gradeOf(merit), planned: gradeOf(merit) !== gradeOf(byChance) };
  });
}

export function gradeOf(merit: number): Grade {
  return FLOORS.find(([, floor]) => merit >= floor)?.[0] ?? "mistake";
}
