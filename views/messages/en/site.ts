export const site = {
  language: "en",
  name: "Flotilla",
  description: "Hide five ships, take turns firing, and sink the other fleet. No download and no sign-up.",
  title: (page: string): string => `${page} · Flotilla`,
  playingAs: "Playing as",
  toDark: "Switch to dark mode",
  toLight: "Switch to light mode",
  backHome: "Back to the harbour",
};
