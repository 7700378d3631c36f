import { around, byId, on } from "../dom.ts";
import { enhanceStepper } from "./stepper.ts";

/** Steps through a review in place, and jumps to a shot from a lesson or from the graph. */
export function enhanceReview(): void {
  const slider = byId("stepper")?.querySelector("input");
  if (!slider) return;
  enhanceStepper();

  const jumpTo = (step: number): void => {
    slider.valueAsNumber = step;
    slider.dispatchEvent(new Event("input"));
    byId("shots-reviewed")?.focus({ preventScroll: true });
    byId("shots-reviewed")?.scrollIntoView({ block: "start" });
  };

  on("click", (event) => {
    const lesson = around(event, "[data-shot]");
    const graph = around(event, "#graph")?.getBoundingClientRect();
    if (graph) jumpTo(Math.round(((event.clientX - graph.left) / graph.width) * Number(slider.max)));
    if (!lesson || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    jumpTo(Number(lesson.dataset.shot));
  });
}
