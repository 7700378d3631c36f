import type { Messages } from "../messages.ts";
import { list } from "./formats.ts";

export const rules: Messages["rules"] = {
  open: "Reglas",
  title: "Reglas de esta partida",
  close: "Cerrar",
  guide: "Cómo se juega (abre otra pestaña)",
  variant: "Modo",
  switches: "Opciones",
  variants: {
    classic: { name: "Clásico", detail: "Cinco barcos y un disparo cada vez." },
    skirmish: {
      name: "Escaramuza",
      detail: "Una partida corta en un mar pequeño. Los fallos dan cargas, y las cargas pagan armas.",
    },
    salvo: { name: "Salva", detail: "Un disparo por cada barco tuyo a flote. Apúntalos todos y dispara." },
    "ten-ships": { name: "Diez barcos", detail: "Un barco de 4 casillas, dos de 3, tres de 2 y cuatro de 1." },
    "fair-duel": {
      name: "Duelo justo",
      detail: "Ambos cazan la misma flota, girada o reflejada, con los mismos turnos. Puede haber empate.",
    },
  },
  notWithFireAgain: "No si se repite al acertar.",
  notWithVariant: "No en este modo.",
  goal: "Se dispara por turnos al otro mar. Gana quien hunda primero toda la flota enemiga.",
  duelGoal: "Se dispara por turnos, cada cual a su copia de una misma flota. Gana quien la hunda en menos turnos.",
  fleet: (size, lengths) =>
    `Cada mar mide ${size} por ${size} y esconde barcos de ${list(lengths)} casillas, en horizontal o vertical.`,
  noTouch: "Barcos sin tocarse",
  noTouchDetail: "Ni en las esquinas. Cuando uno se hunde, las casillas de alrededor quedan despejadas.",
  mayTouch: "Los barcos pueden tocarse",
  mayTouchDetail: "Dos aciertos contiguos pueden ser de barcos distintos.",
  fireAgain: "Repetir al acertar",
  fireAgainDetail: "Solo se pierde el turno al fallar.",
  oneShot: "Un disparo por turno",
  oneShotDetail: "El turno pasa, aciertes o falles.",
  marks: { miss: "Agua", hit: "Tocado", sunk: "Hundido", clear: "Despejada" },
};
