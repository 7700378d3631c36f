import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

const reasons: Record<MatchResult["reason"], readonly [won: string, otherwise: string]> = {
  sunk: ["Hundiste su flota", "Hundió tu flota"],
  left: ["Tu rival abandonó", "Abandonaste"],
  absent: ["Tu rival se ausentó demasiado", "Te ausentaste demasiado"],
  hits: ["Decidida por impactos", "Decidida por impactos"],
  ruling: ["Decidida por quien organiza", "Decidida por quien organiza"],
  abandoned: ["", "Ambos se fueron"],
  cancelled: ["", "Cancelada"],
  expired: ["", "Caducada"],
};

export const lists: Messages["lists"] = {
  live: "Partidas en vivo",
  battles: (count) => plural(count, { one: "# batalla en curso.", other: "# batallas en curso." }),
  closestShown: (count) => plural(count, { one: "Esta es la más reñida.", other: "Estas son las # más reñidas." }),
  watchers: (count) => plural(count, { other: "# mirando" }),
  sunk: (count) => plural(count, { one: "# hundido", other: "# hundidos" }),
  watch: "Ver esta partida",
  allLive: "Ver en vivo",
  nothingLive: "Ahora no hay ninguna batalla pública.",
  calm: "Todo en calma",
  calmDetail: "La próxima batalla pública aparecerá aquí sola. O empieza una tú.",
  replayOf: (one, other) => `Repetición de ${one} contra ${other}`,
  spectators: "Espectadores",
  listed: "Mostrar en Partidas en vivo",
  listedDetail: "Cualquiera podrá encontrarla y verla. Si no, solo quien tenga el enlace.",
  mine: "Mis partidas",
  allMine: "Todas mis partidas",
  noneYet: "Aún no hay partidas",
  noneYetDetail: "Cada partida en línea que juegues se guarda aquí, para verla disparo a disparo.",
  wins: "Victorias",
  losses: "Derrotas",
  best: "Mejor partida",
  streak: "Racha",
  number: (count) => plural(count, { other: "#" }),
  shots: (count) => plural(count, { one: "# disparo", other: "# disparos" }),
  results: { won: "Victoria", lost: "Derrota", none: "Sin ganador" },
  reason: (reason, won) => reasons[reason][won ? 0 : 1],
  duelReasons: {
    won: "Hundiste la flota primero",
    lost: "Tu rival hundió la flota primero",
    none: "Ambos la hundieron en la misma ronda",
  },
  day,
  replay: "Repetición",
  pages: "Páginas",
  older: "Partidas anteriores",
  newest: "Volver a las más recientes",
};
