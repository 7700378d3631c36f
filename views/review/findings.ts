import type { JudgedShot } from "../../src/analysis/review.ts";
import { cellName } from "../../src/engine/cell.ts";
import type { Seat } from "../../src/engine/seat.ts";
import { explain } from "../messages/sentences.ts";
import { type ReviewProps, whoIs } from "./props.ts";

/** Smaller leads than these are called even. */
const AIM_LEAD = 0.02;
const LUCK_LEAD = 1;
const LESSONS = 3;

export function verdictOf(props: ReviewProps): string {
  const [one, other] = props.review.sides;
  const { verdict } = props.t.review;
  if (one.aim === null || other.aim === null) return verdict.oneSided;
  const aimer = leader(one.aim - other.aim, AIM_LEAD);
  const lucky = leader(one.luck - other.luck, LUCK_LEAD);
  if (aimer === undefined) return lucky === undefined ? verdict.even : verdict.luck(whoIs(props, lucky));
  if (lucky === undefined) return verdict.aim(whoIs(props, aimer));
  return aimer === lucky ? verdict.both(whoIs(props, aimer)) : verdict.split(whoIs(props, aimer), whoIs(props, lucky));
}

function leader(lead: number, least: number): Seat | undefined {
  if (Math.abs(lead) < least) return undefined;
  return lead > 0 ? 0 : 1;
}

export function isFault({ grade, author }: JudgedShot): boolean {
  return author !== "clock" && (grade === "mistake" || grade === "wasted");
}

/** The viewer's own costliest choices, or for a spectator anyone's, in the order fired. */
export function lessonsOf({ review, view: { viewer } }: ReviewProps): JudgedShot[] {
  const cost = ({ merit, bestChance }: JudgedShot): number => (1 - merit) * bestChance;
  const flawed = review.shots
    .filter(
      ({ seat, author, grade }) =>
        (viewer === "spectator" || seat === viewer) && author !== "clock" && grade !== "best",
    )
    .sort((one, other) => cost(other) - cost(one));
  // Passing over one cell three times is one lesson, so repeats come last.
  const fresh = flawed.filter(
    (shot) => shot === flawed.find(({ seat, best }) => seat === shot.seat && best === shot.best),
  );
  const chosen = [...new Set([...fresh, ...flawed])].slice(0, LESSONS);
  return review.shots.filter((shot) => chosen.includes(shot));
}

/** Why a shot got its grade. */
export function reasonFor(shot: JudgedShot, { view, t: { review } }: ReviewProps): string {
  const best = cellName(shot.best, view.rules.size);
  if (shot.empty) return `${explain(review.empty, shot.empty)} ${review.instead(best, shot.bestChance)}`;
  if (shot.best === shot.cell) return (view.rules.salvo ? review.likeliestLeft : review.likeliest)(shot.chance);
  const compared = review.compared(shot.chance, best, shot.bestChance);
  return shot.planned && !isFault(shot) ? `${compared} ${review.planned}` : compared;
}
