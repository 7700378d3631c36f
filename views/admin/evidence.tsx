import type { JSX } from "hono/jsx/jsx-runtime";
import type { Report, Signs } from "../../src/features/reports/index.ts";
import { matchPath } from "../matches/props.ts";
import { literal } from "../ui/literals.ts";
import { When } from "./frame.tsx";

const SIGNS: Readonly<Record<keyof Signs, readonly [string, string]>> = {
  throwaways: ["Farmed rating?", "rated wins were over accounts that are gone, or were new and met nobody else."],
  givenUp: ["Farmed rating?", "rated wins were given up by the opponent."],
  lucky: ["Impossible luck?", "full wins took 24 shots or fewer."],
  idle: ["Stalling?", "matches were mostly played by the clock."],
};

export function ReportList({ reports }: { reports: readonly Report[] }): JSX.Element {
  return (
    <ul class="rows">
      {reports.map(({ reason, name, matchId, at, open }) => (
        <li>
          <span>
            <b>{reason}</b>, as {literal(name)} {!open && "(closed)"}
          </span>
          {matchId && <a href={matchPath(matchId)}>The match</a>}
          <When at={at} />
        </li>
      ))}
    </ul>
  );
}

export function SignList({ signs }: { signs: Signs }): JSX.Element {
  const counted = (Object.keys(SIGNS) as (keyof Signs)[]).filter((sign) => signs[sign].of > 0);
  return (
    <ul class="signs">
      {counted.length === 0 && <li>There is no finished match against a person to go by.</li>}
      {counted.map((sign) => {
        const [{ count, of, stands }, [question, detail]] = [signs[sign], SIGNS[sign]];
        return (
          <li data-sign={stands ? sign : undefined}>
            {stands && <b>{question}</b>} {count} of the last {of} {detail}
          </li>
        );
      })}
    </ul>
  );
}
