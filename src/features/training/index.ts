export { historyOf } from "./history.ts";
export type { NamedPuzzle } from "./puzzles.ts";
export { createTraining, type Dossier, type Training } from "./training.ts";
