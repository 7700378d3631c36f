import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "Type a cell to fire at, such as E5.",
  "unclear-cell": ({ part }) => `“${part}” is not a cell. Type a letter and a number, such as E5.`,
  "unclear-ship": ({ part }) => `“${part}” is not a ship. Type its two ends, such as A1-A5.`,
  "not-straight": ({ part }) => `${part} is not straight. Ships lie across or down.`,
  "off-sea": ({ part }) => `${part} is off the sea.`,
  overlap: ({ part, other }) => `${part} overlaps ${other}.`,
  touch: ({ part, other }) => `${part} touches ${other}, and ships can’t touch.`,
  "ship-count": ({ found, lengths }) =>
    `That is ${plural(found, { one: "# ship", other: "# ships" })}. A fleet has ${lengths.length}, of ${list(lengths)} cells.`,
  "ship-length": ({ part, lengths }) => `${part} has the wrong length. The ships have ${list(lengths)} cells.`,
  "no-ship-picked": () => "Pick a ship from the list first.",
  "no-room-to-turn": () => "There is no room to turn that ship. Move another one first.",
  "no-such-cell": () => "That cell is off the sea.",
  "already-fired": ({ part }) => `${part} has already been fired at.`,
  "known-clear": ({ part }) => `${part} is clear: it borders a sunk ship.`,
  "too-few-shots": ({ given, needed }) =>
    plural(needed - given, { one: "Aim at # more cell, then fire.", other: "Aim at # more cells, then fire." }),
  "too-many-shots": ({ needed }) =>
    plural(needed, {
      one: "This salvo has # shot. Press an aimed cell to free it.",
      other: "This salvo has # shots. Press an aimed cell to free it.",
    }),
  "unclear-line": () => "A torpedo takes a row or a column, such as 5 or E.",
  "no-such-weapon": () => "This game has no such weapon.",
  "sonar-used": () => "The sonar works once a turn.",
  "nothing-open": () => "Every cell there is known already.",
  "too-few-charges": ({ charges, cost }) => `That needs ${cost} charges, and you have ${charges}.`,
  "not-your-turn": () => "It isn’t your turn yet.",
  stale: () => "The match had moved on, so that shot wasn’t fired. Here is the board now.",
  "not-begun": () => "The match hasn’t begun yet.",
  "already-begun": () => "The match has already begun.",
  "fleet-locked": () => "Your fleet is already set, and can’t be moved now.",
  "no-battle-yet": () => "The battle begins when both fleets are ready.",
  "match-over": () => "This match is over.",
};
