import type { Messages } from "../messages.ts";
export const replay: Messages["replay"] = {
  record: "Descargar registro",
  running: {
    title: "Esta partida aún no ha terminado",
    detail: "Su repetición y su registro muestran las dos flotas, así que se abren cuando termine.",
  },
  noShots: { title: "Nada que repetir", detail: "Esta partida terminó antes del primer disparo." },
  preview: {
    alone: (name) => `Partida de ${name}`,
    live: "Mira esta partida en vivo, disparo a disparo.",
    liveDuel: "Mira cómo compiten por hundir la misma flota.",
    result: (headline, detail) => `${headline}. ${detail}`,
    shot: (number, event) => `Disparo ${number}: ${event}`,
    rules: (rules) => `${rules.join(". ")}.`,
  },
};
