import type { HuntResult } from "../../../src/features/hunts/index.ts";
import { plural } from "./formats.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

interface Shared extends HuntResult {
  readonly day: string;
  readonly practice: boolean;
  readonly streak: number;
  readonly link: string;
}

const shots = (count: number): string => plural(count, { one: "# shot", other: "# shots" });
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC");
const days = (count: number): string => plural(count, { one: "# day", other: "# days" });
const overPar = (by: number): string =>
  by === 0 ? "level with par" : `${Math.abs(by)} ${by < 0 ? "under" : "over"} par`;

export const hunts = {
  shotsFired: (count: number): string => `${shots(count)} fired`,
  begin: "Sink the whole fleet in as few shots as you can.",
  sunkIn: (count: number): string => `Sunk in ${shots(count)}`,
  againstPar: (count: number, par: number | null): string => {
    if (par === null) return "Master is still working out par.";
    return count === par ? "Level with par." : `${shots(Math.abs(count - par))} ${count < par ? "under" : "over"} par.`;
  },
  rules: "Five ships lie across or down, and none touches another, even at a corner. Nobody fires back.",
  result: "Your result",
  shots: "Shots",
  par: "Par",
  pending: "…",
  terms: "Par is the median of 21 hunts by Master.",
  stillWorking: "Some figures are still being worked out.",
  lookAgain: "Look again",
  refusals: {
    stale: (): string => "The hunt had moved on, so that shot wasn’t fired. Here is the sea now.",
    "match-over": (): string => "This hunt is over.",
  },
  daily: {
    title: "Daily hunt",
    lead: "One hidden fleet a day, the same for everyone. Sink it in fewer shots than Master, and keep your streak going.",
    practiceTitle: "Practice hunt",
    date,
    about: "One fleet a day, the same for everyone. You get one try and no clock, and can finish later.",
    aboutPractice: "A past day’s fleet, for practice. It earns no streak.",
    overtaken: "A new day has begun. This hunt still counts for the day that you started it.",
    streak: (count: number): string => `Streak: ${days(count)}`,
    spread: "How others did",
    spreadLabel: (hunters: number, fewest: number, most: number): string =>
      `${plural(hunters, { one: "# score", other: "# scores" })}, from ${fewest} to ${shots(most)}`,
    spreadNote: (hunters: number): string =>
      `${plural(hunters, { one: "# player has", other: "# players have" })} finished. Only those who were here before that day count.`,
    noSpread: "No scores yet. Only players who were here before that day count.",
    you: "You",
    share: "Share your result",
    copy: "Copy result",
    shareText: ({ day, practice, shots: count, par, marks, streak, link }: Shared): string =>
      [
        `Flotilla ${practice ? "practice" : "daily"} hunt, ${date(day)}`,
        par === null ? shots(count) : `${shots(count)}, ${overPar(count - par)}`,
        marks && `Aim ${review.aimFigure(marks.aim)} · Luck ${review.luckFigure(marks.luck)}`,
        streak > 1 && `Streak: ${days(streak)}`,
        link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "A new fleet hides at midnight.",
    nextInUtc: "A new fleet hides at midnight, UTC.",
    days: "Days",
    today: "Today",
    dayState: (count: number, over: boolean, today: boolean): string =>
      over ? shots(count) : count > 0 ? "Finish" : today ? "Play" : "Practise",
    noSuchDay: { title: "No hunt for that day", detail: "There is one for today, and for each day of the past year." },
    notOver: {
      title: "That day isn’t over everywhere",
      detail: "Its fleet opens for practice once the day has ended all over the world.",
    },
    toToday: "Today’s hunt",
  },
  challenge: {
    title: "Challenge a friend",
    lead: "Hide a fleet and send its link. Whoever opens it hunts your fleet in their own time, and you see how they did.",
    hide: "Hide a fleet",
    hideOne: "Hide one in return",
    placing: "Hide your fleet",
    placingDetail: "Press Ready to get the link. After that, the ships stay put.",
    hidden: "Your fleet is hidden",
    send: "Send this link to anyone. It gives nothing away.",
    qrCode: "QR code of the challenge’s link",
    tryIt: "Try it yourself",
    yourFleet: "Your hidden fleet",
    from: (sender: string | null): string => (sender === null ? "A hidden fleet" : `${sender}’s fleet`),
    hunt: "Challenge",
    about: "You get one try and no clock. Your name and score are shown to the sender, and to others who finish.",
    aboutOwn: "This is your own fleet, so your try doesn’t count.",
    toResults: "Back to the results",
    results: "Results",
    player: "Player",
    master: "Master (par)",
    nobody: "Nobody has sunk it yet.",
    more: (count: number): string => plural(count, { one: "# more has finished.", other: "# more have finished." }),
    sent: "Your challenges",
    sentOn: (at: number, zone: string): string => `Challenge of ${day(at, zone)}`,
    all: "All your challenges",
    missing: {
      title: "No such challenge",
      detail: "This link leads to no hidden fleet. Check that all of it was copied.",
    },
  },
  backToResult: "Back to your result",
};
