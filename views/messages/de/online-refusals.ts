import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "Du schaust zu. Handeln können nur die beiden Spieler.",
  "not-over": () => "Eine Revanche gibt es erst nach dieser Partie.",
  "no-rematch": () => "Hier ist niemand für eine Revanche.",
  "no-plans": () => "Schüsse lassen sich nur mit einem Tag pro Zug planen, und nicht in der Salve.",
  "plan-too-long": ({ most }) => `Ein Plan hat höchstens ${most} Felder.`,
  "person-gone": () => "Diese Person wartet nicht mehr.",
  "opponent-awaited": () => "Warte kurz. Du gewinnst, wenn dein Gegner nicht kommt.",
};
