import type { OnlineRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Sentences<OnlineRefusal> = {
  ...refusals,
  "not-seated": () => "You are watching this match. Only its two players can act.",
  "not-over": () => "A rematch can be offered once this match is over.",
  "no-rematch": () => "There is nobody here to play again.",
  "no-plans": () => "Shots can be planned only with a day for each turn, and not in a salvo.",
  "plan-too-long": ({ most }) => `A plan has at most ${most} cells.`,
  "person-gone": () => "That player is no longer waiting.",
  "opponent-awaited": () => "Wait a moment. You win if your opponent does not come.",
};
