import { clockText } from "../../../views/board/clock-text.ts";
import { all, byId } from "../dom.ts";
import { emit, hear } from "../signals.ts";
import { dataOf } from "./htmx.ts";

const URGENT_MS = 5000;
/** The server acts as soon as a clock runs out. A page with no update this long afterwards has lost its connection. */
const OVERDUE_MS = 3000;

/** Counts down from the time remaining, so that the device's own date plays no part. */
export function runCountdown(): void {
  let reading: string | undefined;
  let deadline = 0;
  let seconds: number | undefined;

  // The rings move once a second, since each step costs a repaint. An ancestor's property would restyle every cell.
  function showShare(share: number): void {
    for (const ring of all(".ring")) ring.style.setProperty("--left", String(share));
  }

  function show(): void {
    const clock = byId("clock");
    if (!clock) {
      showShare(1);
      return;
    }
    const { remaining, total } = clock.dataset;
    const latest = `${dataOf("status").version} ${remaining}`;
    if (latest !== reading) deadline = performance.now() + Number(remaining);
    reading = latest;

    const left = deadline - performance.now();
    const earlier = seconds;
    seconds = Math.max(0, Math.ceil(left / 1000));
    // The text is changed in place, since a new node would restyle whatever a `:has()` rule can reach.
    const text = clock.firstChild as Text;
    if (text.data !== clockText(seconds)) text.data = clockText(seconds);
    if (seconds !== earlier && (dataOf("status").turn === "you" || byId("arrange"))) emit("second", seconds);
    showShare((1000 * seconds) / Number(total));
    clock.classList.toggle("urgent", left <= URGENT_MS);
    if (left < -OVERDUE_MS) {
      deadline = performance.now();
      emit("doubt");
    }
  }

  show();
  hear("drawn", show);
  setInterval(show, 100);
}
