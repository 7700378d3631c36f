import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox: Messages["inbox"] = {
  title: "Buzón",
  empty: "No hay nada esperándote.",
  waiting: (count) => plural(count, { other: "# en espera" }),
  more: (count) => plural(count, { other: "# más en tu buzón" }),
  left: (seconds) => `Tiempo restante: ${timeLeft(seconds)}`,
  turn: (name) => `Tu turno contra ${name}`,
  start: (name) => `Tu partida con ${name} está lista`,
  invitation: (name) => `${name} te invita a una partida`,
  rematch: (name) => `${name} quiere la revancha`,
  won: (name) => `Ganaste a ${name}`,
  lost: (name) => `${name} te ganó`,
  drawn: (name) => `Empate con ${name}`,
  declined: (name) => `${name} rechazó tu invitación`,
  expired: (name) => `Tu invitación a ${name} caducó`,
  challenge: (name) => `${name} jugó tu reto`,
  play: "Jugar",
  open: "Abrir",
  dismiss: "Descartar",
  push: {
    title: "Notificaciones",
    detail: "Entérate de tu turno, de una invitación, de un resultado y de que quedan dos horas.",
    on: "Activar",
    off: "Desactivar",
    isOn: "Están activadas en este navegador.",
    unsupported:
      "Este navegador no puede mostrarlas aquí. Necesitan HTTPS y JavaScript, y en un iPhone, la app instalada.",
    failed: "No se pudieron activar. Comprueba que este navegador las permite y vuelve a intentarlo.",
    reminder: "Quedan dos horas",
  },
};
