import type { Messages } from "../messages.ts";
import { list } from "./formats.ts";

export const rules: Messages["rules"] = {
  open: "Regras",
  title: "Regras desta partida",
  close: "Fechar",
  guide: "Como jogar (abre outra aba)",
  variant: "Modo",
  switches: "Opções",
  variants: {
    classic: { name: "Clássico", detail: "Cinco navios e um tiro por vez." },
    skirmish: {
      name: "Escaramuça",
      detail: "Um jogo curto num mar pequeno. Os erros rendem cargas, e as cargas pagam armas.",
    },
    salvo: { name: "Salva", detail: "Um tiro para cada navio seu à tona. Mire todos e depois atire." },
    "ten-ships": { name: "Dez navios", detail: "Um navio de 4 casas, dois de 3, três de 2 e quatro de 1." },
    "fair-duel": {
      name: "Duelo justo",
      detail: "Os dois caçam a mesma frota, girada ou espelhada, com o mesmo número de jogadas. Pode dar empate.",
    },
  },
  notWithFireAgain: "Não combina com atirar de novo.",
  notWithVariant: "Não vale neste modo.",
  goal: "Cada um atira no outro mar na sua vez. Vence quem afundar primeiro toda a frota inimiga.",
  duelGoal: "Cada um atira, na sua vez, na própria cópia de uma mesma frota. Vence quem a afundar em menos jogadas.",
  fleet: (size, lengths) =>
    `Cada mar tem ${size} por ${size} e esconde navios de ${list(lengths)} casas, na horizontal ou na vertical.`,
  noTouch: "Navios não se tocam",
  noTouchDetail: "Nem nos cantos. Quando um afunda, as casas ao redor são marcadas como livres.",
  mayTouch: "Navios podem se tocar",
  mayTouchDetail: "Dois acertos vizinhos podem ser de navios diferentes.",
  fireAgain: "Acertou, atira de novo",
  fireAgainDetail: "Só um erro passa a vez.",
  oneShot: "Um tiro por vez",
  oneShotDetail: "A vez passa, acertando ou errando.",
  marks: { miss: "Água", hit: "Acerto", sunk: "Afundado", clear: "Livre" },
};
