import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "Tu regardes cette partie. Seuls ses deux joueurs peuvent agir.",
  "not-over": () => "Tu pourras proposer une revanche à la fin de cette partie.",
  "no-rematch": () => "Il n’y a personne ici pour rejouer.",
  "no-plans": () => "On ne peut prévoir des tirs qu’avec un jour par tour, et pas en Salve.",
  "plan-too-long": ({ most }) => `Un plan compte au plus ${most} cases.`,
  "person-gone": () => "Cette personne n’attend plus.",
  "opponent-awaited": () => "Attends un instant. Tu gagnes si ton adversaire ne vient pas.",
};
