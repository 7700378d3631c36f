import { plural } from "./formats.ts";

export const home = {
  title: "Flotilla · the hidden-fleet naval game",
  headline: "Find them first.",
  lead: "Hide five ships, take turns firing, sink the other fleet. No download and no sign-up.",
  quickMatch: "Quick match",
  createRoom: "Create room",
  roomOptions: "Room options",
  running: "You have a match going",
  versus: (name: string): string => `You v ${name}`,
  openTable: "Quick match",
  openRoom: "Your room",
  resume: "Resume",
  offline: "Play a bot, or pass one phone between two.",
  offlineKept: "After this visit it works on a plane too.",
  playBot: "Play a bot",
  openWithOptions: "Open this room",
  nobodyPlaying: "Calm seas. Be the first to sail.",
  dailyWaits: "Today’s fleet is waiting",
  playing: (count: number): string => plural(count, { other: "# playing now" }),
};
