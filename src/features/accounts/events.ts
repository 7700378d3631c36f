import { topic } from "../../platform/events/topic.ts";

/** A player's name, cosmetics or sessions may have changed, so whatever is cached about them is out of date. */
export const PLAYER_CHANGED = topic<{ readonly playerId: string }>("player-changed");
