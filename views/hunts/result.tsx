import type { JSX } from "hono/jsx/jsx-runtime";
import type { HuntResult } from "../../src/features/hunts/index.ts";
import type { Messages } from "../messages/messages.ts";
import { Method } from "../ui/method.tsx";

/** `path` is the address of this page, for a link that reloads it while a figure is missing. */
export function ResultFigures({
  result,
  path,
  reviewPath,
  t,
}: {
  result: HuntResult;
  path: string;
  reviewPath: string;
  t: Messages;
}): JSX.Element {
  const { shots, par, marks } = result;
  const { hunts, review } = t;
  const figures = [
    ["shots", hunts.shots, shots],
    ["par", hunts.par, par],
    ["aim", review.aim, marks && review.aimFigure(marks.aim)],
    ["luck", review.luck, marks && review.luckFigure(marks.luck)],
  ] as const;
  return (
    <>
      <dl class="result">
        {figures.map(([name, term, figure]) => (
          <div>
            <dt>{term}</dt>
            <dd data-figure={name}>{figure ?? hunts.pending}</dd>
          </div>
        ))}
      </dl>
      <a class="button" href={reviewPath}>
        {review.name}
      </a>
      <Method t={t}>
        {hunts.terms} {review.terms}
      </Method>
      {(par === null || !marks) && (
        <p>
          {hunts.stillWorking} <a href={path}>{hunts.lookAgain}</a>
        </p>
      )}
    </>
  );
}
