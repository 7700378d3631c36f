import type { JSX } from "hono/jsx/jsx-runtime";
import type { FleetTest } from "../../src/analysis/trials.ts";
import { blankChart } from "../../src/engine/board/chart.ts";
import { type Rules, shipKind } from "../../src/engine/board/rules.ts";
import { shipText } from "../../src/engine/board/ship.ts";
import { opponentOf, type Pair, type Seat } from "../../src/engine/match/seat.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { Hulls } from "../board/hulls.tsx";
import type { ReviewMessages } from "../messages/messages.ts";
import type { Position } from "../ui/stepper.tsx";
import { nearSeat, type ReviewProps, whoIs } from "./props.ts";

export interface CoachProps extends ReviewProps {
  readonly position: Position;
  /** The results so far, by the seat whose fleet was tested. */
  readonly tests?: Pair<FleetTest | undefined>;
}

/** Both fleets of a finished match, each of which can be tested. With no placing there is one, which is nobody's. */
export function Coach(props: CoachProps): JSX.Element {
  const { coach } = props.t.review;
  const near = nearSeat(props);
  const seats = variantOf(props.view.rules).secondFleet ? [opponentOf(near)] : [near, opponentOf(near)];
  return (
    <section id="coach" class="card">
      <h2>{coach.title}</h2>
      <p>{coach.lead}</p>
      {seats.map((seat) => (
        <Candidate {...props} seat={seat} />
      ))}
    </section>
  );
}

function Candidate(props: CoachProps & { seat: Seat }): JSX.Element {
  const { view, seat, position, tests, t } = props;
  const test = tests?.[seat];
  const { rules } = view;
  const title = variantOf(rules).secondFleet ? t.review.coach.duelFleet : t.review.coach.fleetOf(whoIs(props, seat));
  return (
    <div id={`fleet-${seat}`} class="candidate">
      <div class="sea shoal" role="img" aria-label={title}>
        <Hulls name={`fleet-${seat}`} sea={{ ...view.seas[seat], chart: blankChart(rules) }} rules={rules} />
        {Array.from({ length: rules.size }, () => (
          <div class="cells">
            {Array.from({ length: rules.size }, () => (
              <span />
            ))}
          </div>
        ))}
      </div>
      <h3>{title}</h3>
      <div id={`test-${seat}`} aria-live="polite">
        {test ? (
          <TestResult test={test} rules={rules} t={t} />
        ) : (
          <form action={`${position.path}#fleet-${seat}`}>
            <input type="hidden" name={position.field} value={position.at} />
            {tests?.[opponentOf(seat)] && <input type="hidden" name="test" value={opponentOf(seat)} />}
            <button type="submit" class="button" name="test" value={String(seat)}>
              {t.review.coach.test}
            </button>
          </form>
        )}
      </div>
    </div>
  );
}

export function TestResult({ test, rules, t }: { test: FleetTest; rules: Rules; t: ReviewMessages }): JSX.Element {
  const { coach } = t.review;
  const { fleet, lasts, usual, fallsFirst, hunts } = test;
  // Where several ships share a name, only their cells tell them apart.
  const namesakes = new Set(fleet.map((_, index) => shipKind(rules, index))).size < fleet.length;
  const weakest = fallsFirst.indexOf(Math.max(...fallsFirst));
  return (
    <div class="fleet-test">
      <strong>{coach.lasts(lasts)}</strong>
      <p>
        {coach.against(lasts, usual)} {coach.fallsFirst(shipKind(rules, weakest))}
      </p>
      <ul aria-label={coach.firstShares}>
        {fleet.map((ship, index) => (
          <li>
            <span>
              {t.board.ships[shipKind(rules, index)]} {namesakes && <small>{shipText(ship)}</small>}
            </span>
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
              <rect width={Math.round((fallsFirst[index] ?? 0) * 100)} height="1" />
            </svg>
            <span>{t.board.share(fallsFirst[index] ?? 0)}</span>
          </li>
        ))}
      </ul>
      <p class="note">{coach.method(hunts)}</p>
    </div>
  );
}
