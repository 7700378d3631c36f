import type { Emptiness } from "../../../src/analysis/emptiness.ts";
import type { Grade } from "../../../src/analysis/grade.ts";
import type { ShipKind } from "../../../src/engine/board/rules.ts";
import { chanceIn, luckIn } from "../figures.ts";
import type { Sentences } from "../sentences.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";

const grades: Record<Grade, string> = {
  best: "Best",
  good: "Good",
  loose: "Loose",
  mistake: "Mistake",
  wasted: "Wasted",
};

const empty: Sentences<Emptiness> = {
  diagonal: ({ hit }) => `It had to be empty: it is diagonal to the hit at ${hit}, and ships can’t touch.`,
  "would-touch": () => "It had to be empty: a ship there would touch one already hit.",
  "no-room": ({ shortest }) =>
    `It had to be empty: no ship afloat fits there, and the shortest had ${board.shipLength(shortest)}.`,
  "no-layout": () => "It had to be empty: with a ship there, the rest of the fleet could not fit the chart.",
  sonar: () => "It had to be empty: a ship there would not agree with the sonar.",
};

const yet = (drawn: boolean): string => `yet ${drawn ? "it was a draw" : "did not win"}`;
const first = (who: Who): string => (who === "you" ? "You" : who === "they" ? "They" : who.name);
const later = (who: Who): string => (typeof who === "string" ? who : who.name);
const was = (who: Who): string => (typeof who === "string" ? "were" : "was");
const shots = (count: number): string => plural(Math.round(count), { one: "# shot", other: "# shots" });
const chance = chanceIn(percent, { under: (least) => `under ${least}`, over: (most) => `over ${most}` });

export const review = {
  name: "Review",
  title: (one: string, other: string): string => `Review: ${one} v ${other}`,
  verdict: {
    both: (who: Who): string => `${first(who)} aimed better, and ${was(who)} luckier too.`,
    split: (aimer: Who, lucky: Who): string => `${first(aimer)} aimed better; ${later(lucky)} ${was(lucky)} luckier.`,
    aim: (who: Who): string => `${first(who)} aimed better; luck was even.`,
    luck: (who: Who): string => `Aim was even; ${later(who)} ${was(who)} luckier.`,
    aimInVain: (who: Who, drawn: boolean): string => `${first(who)} aimed better, ${yet(drawn)}.`,
    luckInVain: (who: Who, drawn: boolean): string => `${first(who)} ${was(who)} luckier, ${yet(drawn)}.`,
    even: "Aim and luck were both even.",
    oneSided: "There is no aim to compare: a side chose no shot of its own.",
  },
  sides: "Aim and luck",
  aim: "Aim",
  luck: "Luck",
  faults: "Mistakes",
  aimFigure: (aim: number | null): string => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms: "Aim is how near the choices were to the best. Luck is hits got, less hits expected.",
  graph: "Chance of winning",
  graphLabel: (name: string, least: number, most: number): string =>
    `Chance of winning, shot by shot. For ${name} it ran between ${percent(least)} and ${percent(most)}.`,
  graphNote: "As it stood after each shot, if both sides had played on well.",
  lessons: "Shots to learn from",
  noLessons: "Nothing to mend here: no clearly better cell was passed over.",
  onlyClock: "Only shots that the clock fired fell short.",
  lesson: (number: number, who: Who, cell: string): string => `Shot ${number}: ${later(who)} fired at ${cell}`,
  grades,
  byClock: "By the clock",
  steps: "Shot by shot",
  slider: "Shot",
  start: (shots: number): string => plural(shots, { one: "Replay of # shot", other: "Replay of # shots" }),
  howToRead:
    "The brighter a cell, the likelier a hit, as far as the shooter could know. Yellow corners mark the cell chosen, and a white disc the likeliest.",
  shot: (number: number, of: number): string => `Shot ${number} of ${of}`,
  likeliest: (own: number): string => `At ${chance(own)}, no cell was likelier.`,
  likeliestLeft: (own: number): string => `At ${chance(own)}, no cell outside the salvo was likelier.`,
  compared: (own: number, best: string, bestChance: number): string =>
    `Its chance was ${own === 0 ? chance(0.001) : chance(own)}; the likeliest, ${best}, had ${chance(bestChance)}.`,
  instead: (best: string, bestChance: number): string => `${best} had ${chance(bestChance)}.`,
  planned: "It made up for that by narrowing the search.",
  empty,
  weapons: {
    aims: {
      sonar: (cell: string): string => `Sonar at ${cell}`,
      row: (row: string): string => `Torpedo along row ${row}`,
      column: (column: string): string => `Torpedo down column ${column}`,
      barrage: (cell: string): string => `Barrage at ${cell}`,
    },
    used: (aim: string): string => `${aim}.`,
    read: (aim: string, count: number): string =>
      `${aim}: ${plural(count, { one: "# ship cell", other: "# ship cells" })}.`,
    expected: (aim: string, hits: number): string =>
      `${aim} could expect ${plural(hits, { one: "# hit", other: "# hits" })}.`,
    better: (aim: string): string => `${aim} would have been better.`,
    betterSaved: "A plain shot would have been better, and kept the charges.",
  },
  winningAfter: (name: string, share: number): string => `Chance of winning after it: ${name} ${percent(share)}`,
  hint: (best: string, share: number): string => `Likeliest: ${best}, at ${percent(share)}.`,
  coach: {
    title: "Placement coach",
    lead: "Professional hunts a fleet again and again, to see how well it was hidden.",
    fleetOf: (who: Who): string =>
      who === "you" ? "Your fleet" : who === "they" ? "Their fleet" : `${who.name}’s fleet`,
    duelFleet: "The fleet that both hunted",
    test: "Test this fleet",
    lasts: (count: number): string => `It lasts ${shots(count)}`,
    against: (lasts: number, usual: number): string => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "as long as" : `${shots(Math.abs(lead))} ${lead > 0 ? "more" : "fewer"} than`;
      return `That is ${gap} a random fleet, which lasts ${Math.round(usual)}.`;
    },
    fallsFirst: (kind: ShipKind): string => `The ${board.ships[kind].toLowerCase()} most often falls first.`,
    firstShares: "How often each ship sank first",
    method: (hunts: number): string => plural(hunts, { other: "The mean of # hunts by Professional." }),
    close: "Close",
  },
  toMatch: "Go to the match",
  toGame: "Back to the game",
  again: "Try again",
  busy: { title: "The analysts are busy", detail: "Many reviews were asked for at once. Try again in a few seconds." },
  link: "Link to this shot",
  more: "More of this match",
  linkCopied: "Link copied",
  showOdds: "Show the odds as numbers",
};
