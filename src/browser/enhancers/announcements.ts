import { announce, worded } from "../announce.ts";
import { byId } from "../dom.ts";
import { hear } from "../signals.ts";
import { labelOf } from "./cursor.ts";

const WARNING_SECONDS = 10;

/** Tells a screen reader of each shot, turn and result, and warns once that the player's time is short. */
export function makeAnnouncements(): void {
  let warned = false;

  hear("news", ({ sentences, landed }) => {
    // What was said to one player may give their fleet away to the next.
    if (byId("cover")) byId("announcer")?.replaceChildren();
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
