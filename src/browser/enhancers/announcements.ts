import { announce, worded } from "../announce.ts";
import { all } from "../dom.ts";
import { hear } from "../signals.ts";
import { labelOf } from "./cursor.ts";

const WARNING_SECONDS = 10;

/** Tells a screen reader of each shot, turn and result, and warns once that the player's time is short. */
export function makeAnnouncements(): void {
  let warned = false;

  // What was said to one player may give their fleet away to the next.
  hear("reset", () => {
    for (const message of all("[aria-live], #notice")) message.replaceChildren();
  });

  hear("news", ({ sentences, landed }) => {
    // A salvo's sentence counts its hits, and does not say where they are.
    const hits = landed.filter(({ dataset }) => landed.length > 1 && dataset.state !== "miss");
    const [first, ...rest] = sentences;
    announce(first, ...hits.map(labelOf), ...rest);
    warned &&= landed.length === 0;
  });

  hear("second", (seconds) => {
    if (seconds <= WARNING_SECONDS && seconds > 0 && !warned) announce(worded("secondsLeft", seconds));
    warned = seconds <= WARNING_SECONDS;
  });
}
