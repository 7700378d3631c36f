import type { RatingNews } from "../../../src/features/matches/index.ts";
import { plural, signed } from "./formats.ts";

const unrated: Record<NonNullable<RatingNews["unrated"]>, (rating: number) => string> = {
  "few-shots": (rating) => `Your rating stays ${rating}. A win counts once you have each fired ten shots yourselves.`,
  barred: (rating) => `Your rating stays ${rating}. This match is not rated.`,
  "same-pair": (rating) => `Your rating stays ${rating}. You two are rated once a day.`,
};

export const ratings = {
  news: (rating: number, change: number): string => `Your rating is ${rating} (${signed(change)}).`,
  unrated,
  leaveDetail: "It counts as a loss, and your opponent wins. In a rated match, you lose rating.",
  leaderboard: "Ladder",
  ladderDetail: "Quick matches between two people are rated.",
  nobodyYet: "The top is open",
  nobodyYetDetail: "No rating has settled yet. Play quick matches, and yours may be the first.",
  place: "Place",
  player: "Player",
  rating: "Rating",
  matches: "Rated matches",
  you: "you",
  placeOf: (place: number, among: number): string => `${whole(place)} of ${whole(among)}`,
  yourRating: "Your rating",
  yourPlace: (place: number, among: number): string => `You are in place ${whole(place)} of ${whole(among)}.`,
  barred: "You are off the ladder, and your matches are not rated.",
  refunded: (points: number): string => `Points given back, from opponents who were taken off the ladder: ${points}.`,
  unsettled: "Not settled yet. A place on the ladder takes:",
  needsOpponents: (least: number, met: number): string => `${least} different opponents. You have had ${whole(met)}.`,
  needsMatch: (days: number): string => `A rated match in the last ${days} days.`,
  done: "Done:",
  toDo: "To do:",
  yourProfile: "Your profile",
  provisional: "The rating has not settled, so it has no place.",
  aim: "Mean aim",
  aimFrom: (count: number): string =>
    plural(count, { one: "Aim is from # reviewed match.", other: "Aim is the mean of # reviewed matches." }),
  aimPending: (count: number): string =>
    plural(count, { one: "# match is still to be reviewed.", other: "# matches are still to be reviewed." }),
  publicOnly: "The record and the aim count public matches only.",
  graph: "Rating, match by match",
  graphWords: (count: number, from: number, to: number): string =>
    plural(count, {
      one: `From ${from} to ${to} in # rated match.`,
      other: `From ${from} to ${to} in # rated matches.`,
    }),
  band: "The band shows how unsure the rating is.",
  noGraph: "No rated match yet. Everyone starts at 1500.",
  publicMatches: "Public matches",
  noMatches: "No public match yet.",
  versus: (name: string): string => `v ${name}`,
  change: (change: number): string => `Rating ${signed(change)}`,
  openResult: (result: string, opponent: string): string => `${result}, v ${opponent}: open the match`,
  openMatch: (one: string, other: string): string => `${one} v ${other}: open the match`,
  needsCertainty: "Enough rated matches for your rating to steady.",
  provisionalTag: "provisional",
};

function whole(count: number): string {
  return plural(count, { other: "#" });
}
