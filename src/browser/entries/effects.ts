import { enhanceEnding } from "../effects/ending.ts";
import { flyShells } from "../effects/shells.ts";
import { soundShots } from "../effects/shot-sounds.ts";

// What makes a shot and the end of a match an event. A game works without it.

flyShells();
soundShots();
enhanceEnding();
