import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

const reasons: Record<MatchResult["reason"], readonly [won: string, otherwise: string]> = {
  sunk: ["Você afundou a frota inimiga", "Sua frota foi afundada"],
  left: ["O adversário saiu", "Você saiu"],
  absent: ["O adversário se ausentou demais", "Você se ausentou demais"],
  hits: ["Decidida por acertos", "Decidida por acertos"],
  ruling: ["Decidida por quem organiza", "Decidida por quem organiza"],
  abandoned: ["", "Os dois foram embora"],
  cancelled: ["", "Cancelada"],
  expired: ["", "Expirada"],
};

export const lists: Messages["lists"] = {
  live: "Partidas ao vivo",
  battles: (count) => plural(count, { one: "# batalha em andamento.", other: "# batalhas em andamento." }),
  closestShown: (count) => plural(count, { one: "Esta é a mais acirrada.", other: "Estas são as # mais acirradas." }),
  watchers: (count) => plural(count, { other: "# assistindo" }),
  sunk: (count) => plural(count, { one: "# afundado", other: "# afundados" }),
  watch: "Assistir a esta partida",
  allLive: "Assistir ao vivo",
  nothingLive: "Nenhuma batalha pública no momento.",
  calm: "Tudo calmo por aqui",
  calmDetail: "A próxima batalha pública aparece aqui sozinha. Ou comece uma.",
  replayOf: (one, other) => `Rever ${one} contra ${other}`,
  spectators: "Espectadores",
  listed: "Mostrar em Partidas ao vivo",
  listedDetail: "Qualquer pessoa pode achar e assistir. Senão, só quem tiver o link.",
  mine: "Minhas partidas",
  allMine: "Todas as minhas partidas",
  noneYet: "Nenhuma partida ainda",
  noneYetDetail: "Toda partida online que você jogar fica guardada aqui, para rever tiro a tiro.",
  wins: "Vitórias",
  losses: "Derrotas",
  best: "Melhor partida",
  streak: "Sequência",
  number: (count) => plural(count, { other: "#" }),
  shots: (count) => plural(count, { one: "# tiro", other: "# tiros" }),
  results: { won: "Vitória", lost: "Derrota", none: "Sem vencedor" },
  reason: (reason, won) => reasons[reason][won ? 0 : 1],
  duelReasons: {
    won: "Você afundou a frota primeiro",
    lost: "O adversário afundou a frota primeiro",
    none: "Os dois a afundaram na mesma rodada",
  },
  day,
  replay: "Rever",
  pages: "Páginas",
  older: "Partidas mais antigas",
  newest: "Voltar às mais recentes",
};
