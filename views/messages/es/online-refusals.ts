import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "Estás mirando esta partida. Solo actúan sus dos jugadores.",
  "not-over": () => "Podrás ofrecer la revancha cuando termine esta partida.",
  "no-rematch": () => "No hay nadie con quien volver a jugar.",
  "no-plans": () => "Solo se pueden planear disparos con un día por turno, y no en Salva.",
  "plan-too-long": ({ most }) => `Un plan tiene como máximo ${most} casillas.`,
  "person-gone": () => "Esa persona ya no está esperando.",
  "opponent-awaited": () => "Espera un momento. Ganas si tu rival no viene.",
};
