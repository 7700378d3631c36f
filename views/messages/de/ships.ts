import type { ShipKind } from "../../../src/engine/board/rules.ts";
import { board } from "./board.ts";

/** “The” at the start of a sentence, and “the” and “your” before an object. */
const GENDERS = {
  masculine: { nominative: "Der", accusative: "den", yours: "deinen" },
  feminine: { nominative: "Die", accusative: "die", yours: "deine" },
  neuter: { nominative: "Das", accusative: "das", yours: "dein" },
};

const genderOf: Record<ShipKind, keyof typeof GENDERS> = {
  carrier: "masculine",
  cruiser: "masculine",
  destroyer: "masculine",
  submarine: "neuter",
  patrol: "neuter",
  launch: "feminine",
};

export const ship = (form: keyof typeof GENDERS.neuter, kind: ShipKind): string =>
  `${GENDERS[genderOf[kind]][form]} ${board.ships[kind]}`;
