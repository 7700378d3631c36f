import type { Messages } from "../messages.ts";

export const dailyMatches: Messages["dailyMatches"] = {
  pace: "Un día por turno",
  paceDetail: "Entra y sal cuando quieras. Escaramuza y Salva necesitan menos turnos.",
  clocksDetail:
    "Ausentarse no es perder. A cero se juega un turno por ti, y tres turnos así seguidos pierden la partida.",
  placeNow: "Coloca ya tu flota",
  placeDetail: "Tu rival aún no se ha unido. Confirma cuando te guste la disposición.",
  placed: "Tu flota está colocada.",
  nextMatch: "Siguiente partida",
  plan: "Planear disparos",
  planLabel: "Hasta cinco casillas, que se disparan en tus turnos hasta que una acierte",
  planStopped: "Tu plan se detuvo al acertar.",
  planLabelInTurn: "Hasta cinco casillas. La primera se dispara ya, y el resto hasta que una acierte",
  lastChance: "Si este turno también se agota, pierdes.",
  timedOut: "Se agotó el tiempo de tres turnos seguidos.",
  planExample: "A1 C3 E5",
  cookieWarning:
    "Esta partida puede durar semanas. Si se borran los datos de este navegador, la pierdes junto con tu cuenta.",
};
