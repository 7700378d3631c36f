export const site = {
  language: "en",
  name: "Flotilla",
  description: "Hide five ships, take turns firing, and sink the other fleet. No download and no sign-up.",
  title: (page: string): string => `${page} · Flotilla`,
  account: "Account",
  playingAs: "Playing as",
  toDark: "Switch to dark mode",
  toLight: "Switch to light mode",
  playOffline: "Play offline",
  needsScripts: "Offline play needs JavaScript",
  needsScriptsDetail: "It runs on this device. Online matches, against people or bots, work without it.",
  noConnection: "No connection",
  noConnectionDetail:
    "This page needs the server, which can’t be reached just now. It will load by itself when the connection is back.",
  backHome: "Back to the harbour",
  stepper: { first: "First", previous: "Previous", play: "Play", pause: "Pause", next: "Next", last: "Last", go: "Go" },
};
