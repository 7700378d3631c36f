import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "Tu regardes cette partie. Seuls ses deux joueurs peuvent agir.",
  "not-over": () => "Tu pourras proposer une revanche à la fin de cette partie.",
  "no-rematch": () => "Il n’y a personne ici pour rejouer.",
  "person-gone": () => "Cette personne n’attend plus.",
};
