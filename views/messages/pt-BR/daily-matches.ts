import type { Messages } from "../messages.ts";

export const dailyMatches: Messages["dailyMatches"] = {
  pace: "Um dia por jogada",
  paceDetail: "Entre e saia quando quiser. Escaramuça e Salva pedem menos jogadas.",
  clocksDetail:
    "Ausentar-se não é derrota. No zero, uma jogada é feita por você, e três dessas seguidas perdem a partida.",
  placeNow: "Posicione sua frota agora",
  placeDetail: "A outra pessoa ainda não entrou. Confirme quando gostar da posição.",
  placed: "Sua frota está posicionada.",
  nextMatch: "Próxima partida",
  plan: "Planejar tiros",
  planLabel: "Até cinco casas, disparadas na sua vez até uma acertar",
  planStopped: "Seu plano parou em um acerto.",
  planLabelInTurn: "Até cinco casas. A primeira é disparada agora, e as outras até uma acertar",
  lastChance: "Se esta jogada também expirar, você perde.",
  timedOut: "O tempo de três jogadas seguidas acabou.",
  planExample: "A1 C3 E5",
  cookieWarning:
    "Esta partida pode durar semanas. Se os dados deste navegador forem apagados, você a perde junto com a conta.",
};
