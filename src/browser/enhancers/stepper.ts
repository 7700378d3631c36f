import { all, around, byId, on } from "../dom.ts";

const PLAY_MS = 700;
/** The address is updated after this delay, because Safari refuses the rapid changes that dragging would make. */
const ADDRESS_MS = 200;
const KEYS: Readonly<Record<string, string>> = { ArrowLeft: "previous", ArrowRight: "next" };

/** Goes through the frames of the page's `Stepper` in place: by its buttons, its slider and the arrow keys. */
export function enhanceStepper(): void {
  const stepper = byId("stepper");
  const slider = stepper?.querySelector("input");
  const frames = stepper?.querySelector("template")?.content.children;
  if (!stepper || !slider || !frames) return;
  const last = frames.length - 1;
  const draw = frameDrawer([...frames], Number(slider.defaultValue));
  let playing: number | undefined;
  let addressing: number | undefined;

  const stepOf = (name = ""): number => {
    const at = slider.valueAsNumber;
    return { first: 0, previous: Math.max(0, at - 1), next: Math.min(last, at + 1), last }[name] ?? at;
  };

  const show = (step: number): void => {
    slider.valueAsNumber = step;
    draw(step);
    for (const button of all("[name][data-go]", stepper)) {
      button.setAttribute("aria-disabled", String(stepOf(button.dataset.go) === step));
    }
    clearTimeout(addressing);
    addressing = window.setTimeout(() => history.replaceState(null, "", `?${slider.name}=${step}`), ADDRESS_MS);
  };

  const setPlaying = (wanted: boolean): void => {
    clearInterval(playing);
    playing = wanted ? window.setInterval(advance, PLAY_MS) : undefined;
    stepper.toggleAttribute("data-playing", wanted);
    // A screen reader could not keep up, so it is told only where playing stops.
    for (const words of all("[role=status]")) words.setAttribute("aria-busy", String(wanted));
  };

  const advance = (): void => {
    show(stepOf("next"));
    if (slider.valueAsNumber === last) setPlaying(false);
  };

  const press = (name?: string): void => {
    setPlaying(name === "play" && playing === undefined);
    if (playing === undefined) show(stepOf(name));
    else if (slider.valueAsNumber === last) show(0);
    else advance();
  };

  on("click", (event) => {
    const button = around(event, "[data-go]");
    if (!button) return;
    event.preventDefault();
    press(button.dataset.go);
  });
  on("keydown", (event) => {
    const name = KEYS[event.key];
    // With a modifier, an arrow is the browser's Back or Forward.
    if (!name || event.altKey || event.ctrlKey || event.metaKey || around(event, "input, dialog")) return;
    event.preventDefault();
    press(name);
  });
  slider.addEventListener("input", () => press());
}

/** Gives a function that swaps only the parts that differ, so that the rest do not play their animations again. */
function frameDrawer(frames: readonly Element[], start: number): (step: number) => void {
  const partsAt = (step: number): Map<string, Element> =>
    new Map(frames.slice(0, step + 1).flatMap((frame) => [...frame.children].map((part) => [part.id, part] as const)));
  let shown = partsAt(start);
  return (step) => {
    const wanted = partsAt(step);
    for (const [id, part] of wanted) {
      if (shown.get(id) !== part) byId(id)?.replaceWith(document.importNode(part, true));
    }
    shown = wanted;
  };
}
