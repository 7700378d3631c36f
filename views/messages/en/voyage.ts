import type { ScoreGoal, SkillGoal } from "../../../src/bots/captains/captain.ts";
import { plural } from "./formats.ts";

const skills: Record<SkillGoal, string> = {
  "follow-up": "While a ship burns, fire only beside a hit",
  sideways: "While a ship burns, fire only in its row",
  "coast-only": "Fire only along the coast",
  "off-diagonals": "Keep your ships off both long diagonals",
  "stay-close": "Stay within five cells of your first hit",
  "boats-south": "Hide all four launches in the bottom two rows",
  "open-water": "Never fire at the coast",
  "two-weapons": "Use two different weapons",
  "no-waste": "Never fire where no ship could fit",
  "corners-first": "Search the four corners first",
  checkerboard: "Search on one colour of a checkerboard",
};

const scores: Record<ScoreGoal["kind"], (count: number) => string> = {
  shots: (count: number): string => plural(count, { one: "Win in # shot", other: "Win in # shots or fewer" }),
  afloat: (count: number): string => plural(count, { other: "Win with at least # of your ships afloat" }),
};

export const voyage = {
  title: "The voyage",
  seas: ["The Sunny Shoals", "The Misty Straits", "The Stormy Deep"],
  sail: "Sail",
  stars: (count: number, of: number): string => `${count} of ${plural(of, { one: "# star", other: "# stars" })}`,
  tile: (stars: string): string => `Voyage · ${stars}`,
  locked: "Win the island before this one to sail here.",
  lockedTag: "locked",
  win: "Win the fight",
  skills,
  scores,
  earned: "Earned:",
  toEarn: "To earn:",
  nextStar: (goal: string): string => `For another star: ${goal}`,
  next: (title: string): string => `Next: ${title}`,
  map: "Map",
  seeHabit: "See this captain’s habit",
  ungraded: "These shots get no grades, because this captain hides by habit. The habit is shown below.",
  goals: "For the other two stars",
  anotherTime: "Another time, then.",
  leaveDetail: "It costs you nothing, and you can sail here again.",
  theirFleet: "Where the captain’s ships lay",
  theirSearch: "Where the captain searched first",
  admiral: { level: "Admiral", habit: "Learns where you hide and where you look." },
  tutorial: {
    place: "These ships are yours, and I can’t see them. Move them if you like, then press Ready.",
    start: "My ships hide in the big sea. Pick any cell to fire!",
    search: "Spread your shots out. A ring is a miss.",
    hit: "A hit! The rest of my ship is right beside it.",
    line: "Two hits make a line. Keep to it, at either end!",
    sunk: "Sunk! Ships never touch, so the dots around it are empty.",
    last: "Only one ship left. Where could it still fit?",
  },
};
