import { enhanceEnding, holdFinale } from "../effects/ending.ts";
import { flyShells } from "../effects/shells.ts";
import { soundShots } from "../effects/shot-sounds.ts";
import { newWeaponUse } from "../effects/weapon-use.ts";
import { enhanceWeapons } from "../enhancers/weapons.ts";
import type { News } from "../signals.ts";

// What makes a shot and the end of a match an event. A game works without it.

enhanceEnding();
// No weapon can be afforded before the first shot, so their script need not load sooner.
enhanceWeapons();

export function play(news: News): void {
  // This comes first, because the shells are aimed at where the cells are on the screen.
  holdFinale(news);
  const use = newWeaponUse();
  flyShells(news, use);
  soundShots(news, use?.weapon);
}
