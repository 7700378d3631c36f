import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";

const whole = (count: number): string => plural(count, { other: "#" });

export const ratings: Messages["ratings"] = {
  news: (rating, change) => `Sua pontuação é ${rating} (${signed(change)}).`,
  unrated: {
    "few-shots": (rating) =>
      `Sua pontuação continua ${rating}. Uma vitória só conta quando cada um deu dez tiros por conta própria.`,
    barred: (rating) => `Você continua com ${rating} pontos. Esta partida não vale pontos.`,
    "same-pair": (rating) => `Sua pontuação continua ${rating}. Entre vocês dois, só uma partida por dia vale pontos.`,
  },
  leaveDetail: "Conta como derrota, e seu adversário vence. Em partida ranqueada, você perde pontos.",
  leaderboard: "Ranking",
  ladderDetail: "Partidas rápidas entre duas pessoas são ranqueadas.",
  nobodyYet: "O topo está livre",
  nobodyYetDetail: "Nenhuma pontuação se firmou ainda. Jogue partidas rápidas, e a sua pode ser a primeira.",
  place: "Posição",
  player: "Jogador",
  rating: "Pontos",
  matches: "Partidas",
  you: "você",
  placeOf: (place, among) => `${whole(place)} de ${whole(among)}`,
  yourRating: "Sua pontuação",
  yourPlace: (place, among) => `Você está na posição ${whole(place)} de ${whole(among)}.`,
  barred: "Você está fora do ranking, e suas partidas não valem pontos.",
  refunded: (points: number): string => `Pontos devolvidos de adversários tirados do ranking: ${points}.`,
  unsettled: "Ainda não se firmou. Para entrar no ranking, é preciso:",
  needsOpponents: (least, met) => `${least} adversários diferentes. Você já teve ${whole(met)}.`,
  needsMatch: (days) => `Uma partida ranqueada nos últimos ${days} dias.`,
  done: "Feito:",
  toDo: "Falta:",
  yourProfile: "Seu perfil",
  provisional: "A pontuação ainda não se firmou, por isso não tem posição.",
  aim: "Mira média",
  aimFrom: (count) =>
    plural(count, { one: "A mira vem de # partida analisada.", other: "A mira é a média de # partidas analisadas." }),
  aimPending: (count) => plural(count, { one: "Falta analisar # partida.", other: "Falta analisar # partidas." }),
  publicOnly: "O histórico e a mira contam só as partidas públicas.",
  graph: "Pontuação, partida a partida",
  graphWords: (count, from, to) =>
    plural(count, {
      one: `De ${from} a ${to} em # partida ranqueada.`,
      other: `De ${from} a ${to} em # partidas ranqueadas.`,
    }),
  band: "A faixa mostra o quanto a pontuação é incerta.",
  noGraph: "Nenhuma partida ranqueada ainda. Todos começam com 1500.",
  publicMatches: "Partidas públicas",
  noMatches: "Nenhuma partida pública ainda.",
  versus: (name) => `contra ${name}`,
  change: (change) => `Pontos ${signed(change)}`,
  openResult: (result, opponent) => `${result}, contra ${opponent}: abrir a partida`,
  openMatch: (one, other) => `${one} contra ${other}: abrir a partida`,
  needsCertainty: "Partidas suficientes para a pontuação se firmar.",
  provisionalTag: "provisória",
};
