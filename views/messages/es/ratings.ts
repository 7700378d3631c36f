import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";

const whole = (count: number): string => plural(count, { other: "#" });

export const ratings: Messages["ratings"] = {
  news: (rating, change) => `Tu puntuación es ${rating} (${signed(change)}).`,
  unrated: {
    "few-shots": (rating) =>
      `Tu puntuación sigue en ${rating}. Una victoria cuenta cuando cada jugador ha hecho diez disparos por sí mismo.`,
    barred: (rating) => `Sigues con ${rating} puntos. Esta partida no puntúa.`,
    "same-pair": (rating) => `Tu puntuación sigue en ${rating}. Contra el mismo rival solo puntúa una partida al día.`,
  },
  leaveDetail: "Cuenta como derrota y gana tu rival. Si la partida puntúa, pierdes puntos.",
  leaderboard: "Ranking",
  ladderDetail: "Puntúan las partidas rápidas entre dos personas.",
  nobodyYet: "La cima está libre",
  nobodyYetDetail: "Aún no hay ninguna puntuación estable. Juega partidas rápidas y la tuya puede ser la primera.",
  place: "Puesto",
  player: "Jugador",
  rating: "Puntos",
  matches: "Partidas",
  you: "tú",
  placeOf: (place, among) => `${whole(place)} de ${whole(among)}`,
  yourRating: "Tu puntuación",
  yourPlace: (place, among) => `Estás en el puesto ${whole(place)} de ${whole(among)}.`,
  barred: "Estás fuera del ranking y tus partidas no puntúan.",
  refunded: (points: number): string => `Puntos devueltos por rivales retirados del ranking: ${points}.`,
  unsettled: "Aún no es estable. Para entrar en el ranking necesitas:",
  needsOpponents: (least, met) => `${least} rivales distintos. Llevas ${whole(met)}.`,
  needsMatch: (days) => `Una partida puntuada en los últimos ${days} días.`,
  done: "Hecho:",
  toDo: "Pendiente:",
  yourProfile: "Tu perfil",
  provisional: "La puntuación aún no es estable, así que no tiene puesto.",
  aim: "Puntería media",
  aimFrom: (count) =>
    plural(count, {
      one: "La puntería sale de # partida analizada.",
      other: "La puntería es la media de # partidas analizadas.",
    }),
  aimPending: (count) =>
    plural(count, { one: "Queda # partida por analizar.", other: "Quedan # partidas por analizar." }),
  publicOnly: "El historial y la puntería solo cuentan las partidas públicas.",
  graph: "Puntuación, partida a partida",
  graphWords: (count, from, to) =>
    plural(count, {
      one: `De ${from} a ${to} en # partida puntuada.`,
      other: `De ${from} a ${to} en # partidas puntuadas.`,
    }),
  band: "La franja muestra lo incierta que es la puntuación.",
  noGraph: "Aún no hay partidas puntuadas. Todos empiezan con 1500.",
  publicMatches: "Partidas públicas",
  noMatches: "Aún no hay partidas públicas.",
  versus: (name) => `contra ${name}`,
  change: (change) => `Puntos ${signed(change)}`,
  openResult: (result, opponent) => `${result}, contra ${opponent}: abrir la partida`,
  openMatch: (one, other) => `${one} contra ${other}: abrir la partida`,
  needsCertainty: "Partidas suficientes para que tu puntuación se asiente.",
  provisionalTag: "provisional",
};
