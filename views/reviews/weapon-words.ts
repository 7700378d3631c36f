import type { JudgedShot } from "../../src/analysis/review.ts";
import type { Attack } from "../../src/engine/board/weapons.ts";
import type { Move } from "../../src/engine/match/public-state.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
import type { ReviewProps } from "./props.ts";

type Props = Pick<ReviewProps, "view" | "t">;

/**
 * Puts around a step's `event` the weapon that fired its shot, and what a sonar read. A sonar has no step of its own,
 * so it is told before the shot that followed it, or after the last shot if none did.
 */
export function withWeapons(event: string, props: Props): string {
  const { moves } = props.view;
  const at = moves.findLastIndex(({ shots }) => shots.length > 0);
  const move = moves[at];
  const before = move?.shots.length === 1 ? readingWords(moves[at - 1], props) : "";
  const used = move?.weapon && props.t.review.weapons.used(aimWords({ ...move, cells: move.targets ?? [] }, props));
  return [before, used, event, readingWords(moves[at + 1], props)].filter(Boolean).join(" ");
}

/** What a torpedo or a barrage could expect, if one fired the shot. */
export function launchWords({ launch }: JudgedShot, props: Props): string | undefined {
  return launch && props.t.review.weapons.expected(aimWords(launch, props), Math.round(launch.hits * 10) / 10);
}

export function betterWords({ better }: JudgedShot, props: Props): string | undefined {
  const { weapons } = props.t.review;
  return better && (better.weapon ? weapons.better(aimWords(better, props)) : weapons.betterSaved);
}

function readingWords(move: Move | undefined, props: Props): string {
  if (move?.reading === undefined) return "";
  return props.t.review.weapons.read(aimWords({ weapon: "sonar", cells: move.targets ?? [] }, props), move.reading);
}

function aimWords({ weapon = "sonar", cells }: Attack, { view, t }: Props): string {
  const aim = aimText(cells, view.rules.size);
  const line = /\d/.test(aim) ? "row" : "column";
  return t.review.weapons.aims[weapon === "torpedo" ? line : weapon](aim);
}
