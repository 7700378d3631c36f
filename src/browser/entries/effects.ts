import { enhanceEnding, holdFinale } from "../effects/ending.ts";
import { flyShells } from "../effects/shells.ts";
import { soundShots } from "../effects/shot-sounds.ts";
import type { News } from "../signals.ts";

// What makes a shot and the end of a match an event. A game works without it.

enhanceEnding();

export function play(news: News): void {
  // This comes first, because the shells are aimed at where the cells are on the screen.
  holdFinale(news);
  flyShells(news);
  soundShots(news);
}
