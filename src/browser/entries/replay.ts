import { around, on } from "../dom.ts";
import { enhanceStepper } from "../enhancers/stepper.ts";

enhanceStepper();

// Over plain HTTP there is no clipboard API, and the link then leads to its shot.
on("click", (event) => {
  const link = around<HTMLAnchorElement>(event, "#shot-link");
  if (!link || !navigator.clipboard) return;
  event.preventDefault();
  navigator.clipboard.writeText(link.href).then(
    () => link.replaceChildren(link.closest("nav")?.dataset.copied ?? ""),
    () => location.assign(link.href),
  );
});
