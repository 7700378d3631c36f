import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const friends: Messages["friends"] = {
  refusals: {
    "not-listed": () => "Primeiro adicione essa pessoa aos seus amigos.",
    "not-invitable": () => "Não dá para convidar essa pessoa por aqui. Você pode enviar o link de uma sala.",
    crossed: () => "A pessoa convidou você antes. Veja o que ela escolheu.",
    "invitation-gone": () => "Esse convite foi retirado ou expirou. Envie um você.",
    "too-many-invitations": ({ most }) => `Você já convidou essa pessoa ${most} vezes hoje. Tente de novo amanhã.`,
  },
  title: "Amigos",
  none: "Ainda não há amigos aqui",
  noneDetail: "Abra uma sala e envie o link. Quem entrar aparece aqui, com o placar de vocês.",
  openRoom: "Abrir uma sala",
  seekers: "Procurando você",
  score: (wins, losses) =>
    wins === losses
      ? `Empate em ${wins}–${losses}`
      : `${wins > losses ? "Você vence por" : "Você perde por"} ${wins}–${losses}`,
  noMatch: "Nenhuma partida ainda",
  invitesYou: "Convida você para uma partida",
  invited: "Convite enviado",
  invite: "Convidar",
  accept: "Aceitar",
  decline: "Recusar",
  withdraw: "Retirar",
  add: "Adicionar aos amigos",
  remove: "Remover",
  removeTitle: (name) => `Remover ${name}?`,
  removeDetail: "A pessoa sai da sua lista e não pode mais convidar você. Ela não é avisada.",
  keep: "Manter",
  removed: "Fora da sua lista. Não pode convidar você.",
  otherRules: "Convidar com outras regras",
  sendInvitation: "Enviar convite",
  yourStreak: (count) => plural(count, { one: "Você venceu a última partida.", other: "Você venceu as últimas #." }),
  theirStreak: (name, count) =>
    `${name} ${plural(count, { one: "venceu a última partida.", other: "venceu as últimas #." })}`,
  youAimBetter: (aim, other) => `Sua mira é melhor: ${percent(aim)} contra ${percent(other)}.`,
  theyAimBetter: (name, aim, other) => `${name} tem mira melhor: ${percent(aim)} contra ${percent(other)}.`,
  evenAim: (aim) => `A mira de vocês é igual: ${percent(aim)}.`,
  matches: "Partidas de vocês",
  profile: "Perfil",
  more: "Mais amigos",
  back: "Voltar ao início",
  sentDetail: "Ele espera na caixa de entrada. Você pode sair desta página.",
  lasts: (seconds) => `Expira em ${timeLeft(seconds)}.`,
  declined: "Seu convite foi recusado.",
  nameFirst: "Seu nome, se quiser",
};
