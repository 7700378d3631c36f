import { around, byId, on } from "../dom.ts";
import { enhanceReview } from "../enhancers/review.ts";
import { showWorking } from "../enhancers/working.ts";

enhanceReview();

// Over plain HTTP there is no clipboard API, and the link then leads to its shot.
on("click", (event) => {
  const link = around<HTMLAnchorElement>(event, "#shot-link");
  if (!link || !navigator.clipboard) return;
  event.preventDefault();
  navigator.clipboard.writeText(link.href).then(
    () => link.replaceChildren(link.dataset.copied ?? ""),
    () => location.assign(link.href),
  );
});

// The coach's result is fetched and put in place, so that the page keeps its step and the other fleet's result.
on("click", (event) => {
  const button = around<HTMLButtonElement>(event, "#coach button");
  if (!button) return;
  event.preventDefault();
  if (!button.ariaBusy)
    void showWorking(button, showTest(button.value)).catch(() => button.form?.requestSubmit(button));
});

async function showTest(seat: string): Promise<void> {
  const response = await fetch(`${location.pathname}?test=${seat}`);
  const result = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(`test-${seat}`);
  if (!result) throw new Error("The coach gave no result");
  byId(`test-${seat}`)?.replaceChildren(...result.childNodes);
}
