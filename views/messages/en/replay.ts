export const replay = {
  record: "Download record",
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
