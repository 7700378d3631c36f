import type { Example, ExampleStep } from "../../../views/guide/page.tsx";
import { blankChart } from "../../engine/board/chart.ts";
import { launch } from "../../engine/board/launch.ts";
import { checkFleet } from "../../engine/board/placement.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { newSea } from "../../engine/board/sea.ts";
import type { Weapon } from "../../engine/board/weapons.ts";
import { apply, type Match, newMatch } from "../../engine/match/match.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import { parseAim } from "../../engine/notation/aims.ts";
import { parseCells, parseFleet } from "../../engine/notation/notation.ts";
import { unwrap } from "../../engine/result.ts";

const MAY_TOUCH: Rules = { variant: "classic", size: 4, lengths: [3, 2], noTouch: false, fireAgain: false };
const NO_TOUCH: Rules = { ...MAY_TOUCH, noTouch: true };

/** The guide's examples, played out by the engine so that they cannot break the rules. Each step has a caption. */
export function guideExamples(): Example[] {
  return [
    { name: "marks", steps: firing(MAY_TOUCH, "A4-C4 B2-C2", ["D3", "B2", "C2"]) },
    {
      name: "touching",
      steps: [placing(MAY_TOUCH, "A1-C1 C2-D2"), placing(NO_TOUCH, "A1-C1 D2-D3"), placing(NO_TOUCH, "A1-C1 D3-D4")],
    },
    { name: "clearing", steps: firing(NO_TOUCH, "B4-D4 A2-B2", ["A2", "B2", "C3"]) },
    { name: "again", steps: firing({ ...MAY_TOUCH, size: 5, fireAgain: true }, "E1-E3 B3-C3", ["B3", "C3", "D5"]) },
    {
      name: "salvo",
      steps: firing({ ...NO_TOUCH, size: 5, variant: "salvo" }, "B5-D5 A2-B2", ["A2,D3", "B2,C2", "C5,E4"]),
    },
    { name: "skirmish", steps: skirmishing("B4-D4 F1-F2", ["sonar C3", "torpedo 4", "barrage C4"]) },
    { name: "finishing", steps: firing({ ...NO_TOUCH, size: 5 }, "C2-C4 A1-A2", ["C3", "D3", "C4", "C5 C2"]) },
    {
      name: "checkerboard",
      steps: firing({ ...MAY_TOUCH, size: 5, lengths: [2] }, "D4-E4", ["A1 C1 E1 B2 D2", "A3 C3 E3", "B4 D4"]),
    },
  ];
}

function placing(rules: Rules, ships: string): ExampleStep {
  const fleet = unwrap(parseFleet(ships, { ...rules, noTouch: false }));
  const checked = checkFleet(rules, fleet);
  const sea = { shown: "own", fleet, chart: blankChart(rules), last: [] } as const;
  return { rules, sea, verdict: checked.ok ? { kind: "legal" } : { kind: "refused", refusal: checked.refusal } };
}

/** Each step is one or more turns, and shows the outcome of its last. The other side's turns are left out. */
function firing(rules: Rules, ships: string, steps: readonly string[]): ExampleStep[] {
  const fleet = unwrap(parseFleet(ships, rules));
  let match: Match = { ...newMatch(rules, [fleet, fleet]), phase: "battle" };

  const fire = (name: string): ExampleStep["verdict"] => {
    const cells = unwrap(parseCells(name, rules.size));
    const turn = match.moves.length;
    const next = apply({ ...match, turn: 0 }, { type: "fire", seat: 0, cells, turn, at: 0, author: "player" });
    if (!next.ok) return { kind: "refused", refusal: next.refusal };
    match = next.value;
    return { kind: "shots", shots: match.moves[turn]?.shots ?? [], keepsTurn: match.turn === 0 };
  };

  return steps.flatMap((cells) => {
    const verdicts = cells.split(" ").map(fire);
    return verdicts.slice(-1).map((verdict) => ({ rules, sea: viewFor(match, "spectator").seas[1], verdict }));
  });
}

/** Each step uses a weapon. The charges that it would take are left out. */
function skirmishing(ships: string, steps: readonly `${Weapon} ${string}`[]): ExampleStep[] {
  const rules = { ...NO_TOUCH, size: 6, variant: "skirmish" };
  let sea = newSea(rules, unwrap(parseFleet(ships, rules)));
  return steps.map((step) => {
    const [weapon, aim] = step.split(" ") as [Weapon, string];
    const {
      sea: after,
      shots,
      reading,
    } = unwrap(launch(rules, sea, weapon, unwrap(parseAim(weapon, aim, rules.size))));
    sea = after;
    return {
      rules,
      sea: { shown: "chart", chart: sea.chart, last: shots.map(({ cell }) => cell) },
      verdict: reading === undefined ? { kind: "shots", shots, keepsTurn: false } : { kind: "reading", aim, reading },
    };
  });
}
