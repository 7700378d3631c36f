import type { MedalId } from "../../../src/features/medals/index.ts";
import { plural } from "./formats.ts";

const all: Record<MedalId, { readonly name: string; readonly how: string }> = {
  "first-win": { name: "First victory", how: "Win by sinking a whole fleet." },
  "ten-wins": { name: "Sea legs", how: "Sink ten fleets." },
  "fifty-wins": { name: "Sea wolf", how: "Sink fifty fleets." },
  streak: { name: "Fair wind", how: "Win five matches in a row." },
  friendly: { name: "Shipmates", how: "Play a match with a friend to its end." },
  stranger: { name: "Open seas", how: "Win a quick match." },
  unscathed: { name: "All hands home", how: "Win without losing a ship." },
  comeback: { name: "Turn of the tide", how: "Win from three ships behind." },
  "close-call": { name: "By a plank", how: "Win with one cell of your fleet left." },
  "lucky-start": { name: "Lucky start", how: "Hit with your first shot." },
  sharpshooter: { name: "Sharpshooter", how: "Win on a 10×10 sea in 30 shots or fewer, outside the voyage." },
  "on-a-roll": { name: "Rolling fire", how: "Hit seven times in a row." },
  double: { name: "Two at once", how: "Sink two ships in one move." },
  torpedo: { name: "Straight and true", how: "Sink a ship with a torpedo." },
  "all-rounder": { name: "All-rounder", how: "Win a match of every kind of game." },
  master: { name: "Past the Master", how: "Beat the Master bot." },
  admiral: { name: "Unreadable", how: "Beat the Admiral bot." },
  "first-sea": { name: "Out of the shoals", how: "Win the voyage’s first four islands." },
  voyage: { name: "Land ho", how: "Win all twelve islands." },
  "all-stars": { name: "Night sky", how: "Earn all 36 stars." },
};

export const medals = {
  all,
  title: "Medals",
  lead: "Any online match that is played to its end can earn one. They never cost or pay a coin.",
  held: (count: number, of: number): string => `${count} of ${of}`,
  newMedals: (count: number): string => plural(count, { one: "A new medal", other: "# new medals" }),
  notYet: "Not earned yet.",
  prize: (prize: string): string => `Prize: ${prize}`,
  earn: "Earn it",
};
