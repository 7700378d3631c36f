import type { Messages } from "../messages.ts";
export const replay: Messages["replay"] = {
  record: "Baixar registro",
  running: {
    title: "Esta partida ainda não terminou",
    detail: "A reprise e o registro mostram as duas frotas, então só abrem no final.",
  },
  noShots: { title: "Nada para rever", detail: "Esta partida terminou antes do primeiro tiro." },
  preview: {
    alone: (name) => `Partida de ${name}`,
    live: "Assista a esta partida ao vivo, tiro a tiro.",
    liveDuel: "Veja os dois lados correrem para afundar a mesma frota.",
    result: (headline, detail) => `${headline}. ${detail}`,
    shot: (number, event) => `Tiro ${number}: ${event}`,
    rules: (rules) => `${rules.join(". ")}.`,
  },
};
