import type { BoardProps } from "../../../views/board/board-props.ts";
import type { ReviewMessages } from "../../../views/messages/messages.ts";
import type { Hint } from "../../../views/offline/props.ts";
import { TestResult } from "../../../views/reviews/coach.tsx";
import { HeatMap } from "../../../views/reviews/heat-map.tsx";
import { WholeReview } from "../../../views/reviews/review.tsx";
import { CloseButton, Dialog } from "../../../views/ui/dialog.tsx";
import { finishHtml } from "../../../views/ui/literals.ts";
import { fleetOf, replaySteps } from "../../analysis/hindsight.ts";
import type { Input, Job, JobName, Output } from "../../analysis/jobs.ts";
import { turningPoint } from "../../analysis/review.ts";
import type { Hidden } from "../../analysis/trials.ts";
import { cellName } from "../../engine/board/cell.ts";
import type { Chart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { MatchView } from "../../engine/match/view.ts";
import { around, byId, on } from "../dom.ts";
import { enhanceReview } from "../enhancers/review.ts";
import { showWorking } from "../enhancers/working.ts";
import { startWorker } from "../offline/worker.ts";
import { hear } from "../signals.ts";

// Offline play loads this bundle when it is first asked for a hint, the coach or a review.

export interface OfflineAnalysis {
  hint(chart: Chart, rules: Rules): Promise<Hint>;
  /** Tests the fleet and shows the result in a dialog, unless `wanted` returns false by then. */
  coach(hidden: Hidden, wanted: () => boolean): Promise<void>;
  /** Replaces the game with its review until the page is reloaded. */
  review(view: MatchView, sides: Pick<BoardProps, "names" | "faces">, wanted: () => boolean): Promise<void>;
}

export function startAnalysis(workerUrl: string, t: ReviewMessages, onFailure: () => void): OfflineAnalysis {
  const { review: words, site } = t;
  const ask = startWorker<Job>(workerUrl);
  const work = <Name extends JobName>(name: Name, input: Input<Name>): Promise<Output<Name>> => ask({ name, input });

  // The dialog is removed, because even when closed it would leave a secret fleet in the page.
  const dropTest = (): void => byId("coach-dialog")?.remove();
  hear("reset", dropTest);

  function testFleetsOf(view: MatchView): void {
    on("submit", (event) => {
      const form = around(event, "#coach form");
      if (!form) return;
      event.preventDefault();
      const { rules } = view;
      const fleet = fleetOf(view, form.querySelector("button")?.value === "0" ? 0 : 1);
      showWorking(form.querySelector("button"), work("coach", { rules, fleet })).then((test) => {
        if (form.isConnected) form.outerHTML = finishHtml(String(<TestResult test={test} rules={rules} t={t} />));
      }, onFailure);
    });
  }

  return {
    async hint(chart, rules) {
      const heat = await work("hint", { chart, rules });
      const most = Math.max(...heat);
      const best = heat.indexOf(most);
      return {
        map: String(<HeatMap id="hint-heat" heat={heat} best={best} size={rules.size} />),
        words: words.hint(cellName(best, rules.size), most / 100),
      };
    },
    async coach(hidden, wanted) {
      const test = await work("coach", hidden);
      if (!wanted()) return;
      const dialog = (
        <Dialog name="coach" title={words.coach.title}>
          <TestResult test={test} rules={hidden.rules} t={t} />
          <CloseButton>{words.coach.close}</CloseButton>
        </Dialog>
      );
      dropTest();
      byId("device")?.insertAdjacentHTML("beforeend", finishHtml(String(dialog)));
      byId<HTMLDialogElement>("coach-dialog")?.showModal();
    },
    async review(view, sides, wanted) {
      const review = await work("review", view);
      const screen = byId("screen");
      if (!screen || !wanted()) return;
      const last = review.shots.length;
      const asked = new URLSearchParams(location.search).get("shot");
      const at = asked === null ? turningPoint(review) : Math.min(last, Math.max(0, Math.trunc(Number(asked)) || 0));
      const position = { path: location.pathname, field: "shot", at, last };
      const whole = (
        <WholeReview view={view} {...sides} review={review} steps={replaySteps(view)} position={position} t={t}>
          <a class="button" href={location.pathname}>
            {words.toGame}
          </a>
        </WholeReview>
      );
      screen.outerHTML = finishHtml(String(whole));
      document.title = site.title(words.name);
      if (asked === null) history.pushState(null, "", `?shot=${at}`);
      addEventListener("popstate", () => location.reload());
      scrollTo(0, 0);
      byId("shots-reviewed")?.focus({ preventScroll: true });
      enhanceReview();
      testFleetsOf(view);
    },
  };
}
