import { plural } from "./formats.ts";

export const replay = {
  title: (one: string, other: string): string => `Replay: ${one} v ${other}`,
  start: (shots: number): string => plural(shots, { one: "Replay of # shot", other: "Replay of # shots" }),
  shot: (number: number, shots: number): string => `Shot ${number} of ${shots}`,
  slider: "Shot",
  more: "More of this match",
  review: "Review the shots",
  link: "Link to this shot",
  record: "Download record",
  toMatch: "Go to the match",
  running: {
    title: "This match isn’t over yet",
    detail: "Its replay and its record show both fleets, so they open when it ends.",
  },
  noShots: { title: "Nothing to replay", detail: "This match ended before a shot was fired." },
  preview: {
    alone: (name: string): string => `${name}’s match`,
    live: "Watch this match live, shot by shot.",
    liveDuel: "Watch both sides race to sink the same fleet.",
    result: (headline: string, detail: string): string => `${headline}. ${detail}`,
    shot: (number: number, event: string): string => `Shot ${number}: ${event}`,
    rules: (rules: readonly string[]): string => `${rules.join(". ")}.`,
  },
};
