import type { VariantId } from "../../../src/engine/variants/variants.ts";
import { list } from "./formats.ts";

export const rules = {
  open: "Rules",
  title: "Rules of this match",
  close: "Close",
  guide: "How to play (opens a new tab)",
  variant: "Game",
  switches: "Switches",
  variants: {
    classic: { name: "Classic", detail: "Five ships, and one shot at a time." },
    skirmish: {
      name: "Skirmish",
      detail: "A short game on a small sea. Misses earn charges, and charges pay for weapons.",
    },
    salvo: {
      name: "Salvo",
      detail: "A shot for each of your ships afloat. Aim them all, then press Fire.",
    },
    "ten-ships": { name: "Ten ships", detail: "One ship of 4 cells, two of 3, three of 2 and four of 1." },
    "fair-duel": {
      name: "Fair duel",
      detail: "Both hunt the same fleet, turned or mirrored, for the same number of turns. A draw is possible.",
    },
  } satisfies Record<VariantId, { name: string; detail: string }>,
  notWithFireAgain: "Not with firing again.",
  notWithVariant: "Not in this game.",
  goal: "Take turns firing at the other sea. Whoever first sinks the whole enemy fleet wins.",
  duelGoal: "Take turns firing, each at your own copy of one fleet. Whoever sinks it in fewer turns wins.",
  fleet: (size: number, lengths: readonly number[]): string =>
    `Each sea is ${size} by ${size}, and hides ships of ${list(lengths)} cells, lying across or down.`,
  noTouch: "Ships can’t touch",
  noTouchDetail: "Not even at a corner. When one sinks, the cells around it are marked clear.",
  mayTouch: "Ships may touch",
  mayTouchDetail: "Two hits side by side can belong to different ships.",
  fireAgain: "Fire again after a hit",
  fireAgainDetail: "Only a miss passes the turn.",
  oneShot: "One shot a turn",
  oneShotDetail: "The turn passes whether you hit or miss.",
  marks: { miss: "Miss", hit: "Hit", sunk: "Sunk", clear: "Clear" },
};
