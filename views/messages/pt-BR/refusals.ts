import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "Digite uma casa para atirar, como E5.",
  "unclear-cell": ({ part }) => `“${part}” não é uma casa. Digite uma letra e um número, como E5.`,
  "unclear-ship": ({ part }) => `“${part}” não é um navio. Digite as duas pontas, como A1-A5.`,
  "not-straight": ({ part }) => `${part} não é reto. Os navios ficam na horizontal ou na vertical.`,
  "off-sea": ({ part }) => `${part} fica fora do mar.`,
  overlap: ({ part, other }) => `${part} se sobrepõe a ${other}.`,
  touch: ({ part, other }) => `${part} encosta em ${other}, e os navios não podem se tocar.`,
  "ship-count": ({ found, lengths }) =>
    `Há ${plural(found, { one: "# navio", other: "# navios" })} aí. Uma frota tem ${lengths.length}, de ${list(lengths)} casas.`,
  "ship-length": ({ part, lengths }) => `${part} tem o tamanho errado. Os navios têm ${list(lengths)} casas.`,
  "no-ship-picked": () => "Escolha primeiro um navio da lista.",
  "no-room-to-turn": () => "Não há espaço para girar esse navio. Mova outro primeiro.",
  "no-such-cell": () => "Essa casa fica fora do mar.",
  "already-fired": ({ part }) => `Você já atirou em ${part}.`,
  "known-clear": ({ part }) => `${part} está livre: fica ao lado de um navio afundado.`,
  "too-few-shots": ({ given, needed }) =>
    plural(needed - given, { one: "Mire em mais # casa e atire.", other: "Mire em mais # casas e atire." }),
  "too-many-shots": ({ needed }) =>
    plural(needed, {
      one: "Esta salva tem # tiro. Aperte uma casa na mira para soltá-la.",
      other: "Esta salva tem # tiros. Aperte uma casa na mira para soltá-la.",
    }),
  "unclear-line": () => "Um torpedo percorre uma linha ou coluna, como 5 ou E.",
  "no-such-weapon": () => "Este jogo não tem essa arma.",
  "sonar-used": () => "O sonar funciona uma vez por jogada.",
  "nothing-open": () => "Ali todas as casas já são conhecidas.",
  "too-few-charges": ({ charges, cost }) => `Isso custa ${cost} cargas, e você tem ${charges}.`,
  "not-your-turn": () => "Ainda não é a sua vez.",
  stale: () => "A partida já tinha avançado, e esse tiro não saiu. Ela está assim.",
  "not-begun": () => "A partida ainda não começou.",
  "already-begun": () => "A partida já começou.",
  "fleet-locked": () => "Sua frota já está definida e não pode mais ser movida.",
  "no-battle-yet": () => "A batalha começa quando as duas frotas estiverem prontas.",
  "match-over": () => "Esta partida terminou.",
};
