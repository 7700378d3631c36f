import { onlineViewFor } from "../../src/features/matches/index.ts";
import { updateSince } from "../../views/matches/update.tsx";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { NO_TOUCH } from "../support/fleets.ts";
import { playedOnline } from "../support/played.ts";

// The CPU that it takes to render one player's update for one shot, over whole classic battles.

const ROUNDS = 7;
const REPEATS = 20;

const updates = [1, 2, 3].flatMap((seed) => {
  const battle = playedOnline(NO_TOUCH, seed).filter(({ match }) => match.phase === "battle");
  return ([0, 1] as const).flatMap((seat) => {
    const views = battle.map((online) => onlineViewFor(online, seat, 0));
    return views.slice(1).map((online, at) => ({
      before: views[at],
      props: { online, t: LANGUAGES[0], cosmeticUrls: {}, origin: "" },
    }));
  });
});

const costs = Array.from({ length: ROUNDS }, () => {
  const start = process.cpuUsage();
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { before, props } of updates) Buffer.byteLength(updateSince(before, props));
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / REPEATS / updates.length;
}).sort((one, other) => one - other);
console.log(`${costs[ROUNDS >> 1].toFixed(1)} µs an update, the median of ${ROUNDS} rounds`);
