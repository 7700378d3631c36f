import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const replay: Messages["replay"] = {
  title: (one, other) => `Repetición: ${one} contra ${other}`,
  start: (shots) => plural(shots, { one: "Repetición: # disparo", other: "Repetición: # disparos" }),
  shot: (number, shots) => `Disparo ${number} de ${shots}`,
  slider: "Disparo",
  more: "Más de esta partida",
  review: "Analizar los disparos",
  link: "Enlace a este disparo",
  record: "Descargar registro",
  toMatch: "Ir a la partida",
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
