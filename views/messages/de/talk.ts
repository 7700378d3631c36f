import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const talk: Messages["talk"] = {
  phrases: {
    ahoy: "Ahoi!",
    "good-luck": "Viel Glück",
    "nice-shot": "Guter Schuss",
    "so-close": "Knapp!",
    ouch: "Autsch!",
    thinking: "Moment…",
    thanks: "Danke",
    "good-game": "Gut gespielt",
  },
  title: "Funkspruch",
  open: "Funk",
  close: "Schließen",
  mute: "Stumm",
  unmute: "Zuhören",
  speaker: (name) => `${name}:`,
  you: "Du:",
  playersOnly: "Nur die beiden Spieler können funken.",
  nobodyThere: "Niemand ist da, der es hört.",
  tooMuch: (seconds) => `Du kannst in ${duration(seconds)} wieder funken.`,
};
