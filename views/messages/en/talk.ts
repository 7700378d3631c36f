import type { Phrase } from "../../../src/features/talk/index.ts";
import { duration } from "./time-formats.ts";

/** Each phrase has to fit a small button. */
const phrases: Record<Phrase, string> = {
  ahoy: "Ahoy!",
  "good-luck": "Good luck",
  "nice-shot": "Nice shot",
  "so-close": "So close",
  ouch: "Ouch!",
  thinking: "Thinking…",
  thanks: "Thanks",
  "good-game": "Good game",
};

export const talk = {
  phrases,
  title: "Table talk",
  open: "Talk",
  close: "Close",
  mute: "Mute",
  unmute: "Unmute",
  speaker: (name: string): string => `${name}:`,
  you: "You:",
  playersOnly: "Only the two players can talk.",
  nobodyThere: "Nobody is there to hear it.",
  tooMuch: (seconds: number): string => `You can talk again in ${duration(seconds)}.`,
};
