import type { Grade, Judgement } from "../../src/analysis/grade.ts";
import type { JudgedShot } from "../../src/analysis/review.ts";
import { cellName } from "../../src/engine/board/cell.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { opponentOf, type Seat } from "../../src/engine/match/seat.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { AnalysisMessages } from "../messages/messages.ts";
import { explain } from "../messages/sentences.ts";
import { type ReviewProps, whoIs } from "./props.ts";
import { betterWords, launchWords } from "./weapon-words.ts";

/** A lead in aim or luck that is smaller than these counts as even. */
const AIM_LEAD = 0.02;
const LUCK_LEAD = 1;
const LESSONS = 3;
const SEVERITY: Record<Grade, number> = { best: 0, good: 1, loose: 2, mistake: 3, wasted: 3 };

export function verdictOf(props: ReviewProps): string {
  const [one, other] = props.review.sides;
  const { verdict } = props.t.review;
  if (one.aim === null || other.aim === null) return verdict.oneSided;
  const aimer = leader(one.aim - other.aim, AIM_LEAD);
  const lucky = leader(one.luck - other.luck, LUCK_LEAD);
  const { result } = props.view;
  const drawn = result?.reason === "sunk" && result.winner === null;
  // A lead that nothing offsets reads as the reason for a win, so the sentence says when no win came of it.
  const isInVain = (seat: Seat): boolean => drawn || result?.winner === opponentOf(seat);
  if (aimer !== undefined && lucky !== opponentOf(aimer) && isInVain(aimer))
    return verdict.aimInVain(whoIs(props, aimer), drawn);
  if (aimer === undefined && lucky !== undefined && isInVain(lucky))
    return verdict.luckInVain(whoIs(props, lucky), drawn);
  if (aimer === undefined) return lucky === undefined ? verdict.even : verdict.luck(whoIs(props, lucky));
  if (lucky === undefined) return verdict.aim(whoIs(props, aimer));
  return aimer === lucky ? verdict.both(whoIs(props, aimer)) : verdict.split(whoIs(props, aimer), whoIs(props, lucky));
}

function leader(lead: number, least: number): Seat | undefined {
  if (Math.abs(lead) < least) return undefined;
  return lead > 0 ? 0 : 1;
}

export function isFault({ grade, author, follows }: JudgedShot): boolean {
  return author !== "clock" && !follows && (grade === "mistake" || grade === "wasted");
}

/** The shots that were not graded Best: the viewer's side's, or for a spectator anyone's. */
export function flawedShots({ review, view: { viewer } }: ReviewProps): JudgedShot[] {
  return review.shots.filter(
    ({ seat, grade, follows }) => (viewer === "spectator" || seat === viewer) && grade !== "best" && !follows,
  );
}

/** The costliest choices, worst first: by grade, and within a grade by the chance given up. */
export function lessonsOf(props: ReviewProps): JudgedShot[] {
  const cost = ({ merit, bestChance }: JudgedShot): number => (1 - merit) * bestChance;
  const chosen = flawedShots(props)
    .filter(({ author }) => author !== "clock")
    .sort((one, other) => SEVERITY[other.grade] - SEVERITY[one.grade] || cost(other) - cost(one));
  // Overlooking the same best cell several times is one lesson, so within a grade such repeats are taken last.
  const isRepeat = (shot: JudgedShot): number =>
    Number(shot !== chosen.find(({ seat, best }) => seat === shot.seat && best === shot.best));
  const lessons = [...chosen]
    .sort((one, other) => SEVERITY[other.grade] - SEVERITY[one.grade] || isRepeat(one) - isRepeat(other))
    .slice(0, LESSONS);
  return chosen.filter((shot) => lessons.includes(shot));
}

/** Why a shot got its grade. */
export function reasonFor(shot: JudgedShot, props: ReviewProps): string {
  return [launchWords(shot, props) ?? reasonForCell(shot, props.view.rules, props.t), betterWords(shot, props)]
    .filter(Boolean)
    .join(" ");
}

export function reasonForCell(shot: Judgement, rules: Rules, { review }: AnalysisMessages): string {
  const best = cellName(shot.best, rules.size);
  if (shot.empty) return `${explain(review.empty, shot.empty)} ${review.instead(best, shot.bestChance)}`;
  if (shot.best === shot.cell)
    return (variantOf(rules).marksTargets ? review.likeliestLeft : review.likeliest)(shot.chance);
  const compared = review.compared(shot.chance, best, shot.bestChance);
  return shot.planned && SEVERITY[shot.grade] <= SEVERITY.good ? `${compared} ${review.planned}` : compared;
}
