import type { Messages } from "../messages.ts";
import { timeToWait } from "./time-formats.ts";

export const moderation: Messages["moderation"] = {
  title: "Denunciar o bloquear",
  reason: "¿Qué ocurre?",
  reasons: {
    name: { label: "El nombre", detail: "Es ofensivo o suplanta a alguien." },
    cheating: { label: "Trampas", detail: "Las partidas o los puntos parecen amañados." },
    stalling: { label: "Perder tiempo", detail: "Deja correr el reloj a propósito." },
  },
  report: "Denunciar",
  reported: "Denuncia enviada. La administración la revisará.",
  block: "Bloquear",
  blockDetail: "Quien bloqueas no te toca en partida rápida ni puede invitarte o hablarte. No se le avisa.",
  blocked: "Bloqueo hecho. Puedes deshacerlo en tu cuenta.",
  blockedList: "Jugadores bloqueados",
  unblock: "Desbloquear",
  fromOperator: "De la administración",
  notices: {
    name: "La administración ha restablecido tu nombre.",
    ladder: "La administración te ha retirado del ranking.",
    deletion: "La administración ha eliminado tu cuenta.",
  },
  suspended: (seconds: number): string => `Tu cuenta está suspendida. Tiempo restante: ${timeToWait(seconds)}.`,
  againstBot: (name: string): string => `La administración ha tomado medidas contra tu bot ${name}.`,
  because: (text: string): string => `Motivo: ${text}`,
  dismiss: "Entendido",
};
