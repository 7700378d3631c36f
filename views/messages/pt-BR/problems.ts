import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const problems: Messages["problems"] = {
  notice: (title, detail) => `${title}. ${detail}`,
  retryIn: (seconds) => `Tente de novo em ${duration(seconds)}.`,
  "not-found": {
    title: "Só mar aberto",
    detail: "Não há página neste endereço. Confira o link ou comece pela página inicial.",
  },
  "no-such-match": {
    title: "Essa partida não existe",
    detail: "Este link não leva a nenhuma partida. Confira se ele foi copiado inteiro.",
  },
  "no-such-item": {
    title: "A loja não tem esse item",
    detail: "Nada foi comprado. Abra a loja de novo para ver o que ela tem.",
  },
  "no-such-player": {
    title: "Esse jogador não existe",
    detail: "A conta pode ter sido excluída. Se não, confira se o link foi copiado inteiro.",
  },
  "no-such-puzzle": {
    title: "Esse problema não existe",
    detail: "Um problema tirado de uma partida só abre para quem deu o tiro.",
  },
  "island-locked": {
    title: "Essa ilha ainda não está aberta",
    detail: "Vença a ilha anterior, e o caminho fica livre.",
  },
  "no-such-friend": {
    title: "Não está entre os seus amigos",
    detail: "Esta página só abre para duas pessoas que já jogaram entre si.",
  },
  "too-many-daily": {
    title: "Partidas demais ao mesmo tempo",
    detail:
      "Cada pessoa pode ter 50 partidas de um dia por jogada, e uma de vocês já tem esse número. Terminem uma antes.",
  },
  "no-such-tournament": {
    title: "Esse torneio não existe",
    detail: "Confira o código ou o link com quem organiza.",
  },
  "room-expired": {
    title: "Esta sala expirou",
    detail: "Ninguém entrou a tempo. Peça um novo link ou crie sua própria sala.",
  },
  "room-cancelled": {
    title: "Esta sala foi fechada",
    detail: "Quem a criou cancelou. Peça um novo link ou crie sua própria sala.",
  },
  "variant-fires-once": {
    title: "Neste jogo não se atira de novo",
    detail: "A vez sempre passa para o outro lado. Volte e escolha um dos dois.",
  },
  "salvo-fires-once": {
    title: "Na salva não se atira de novo",
    detail:
      "Os tiros caem todos juntos, então não há um acerto único para continuar. Volte e escolha uma das duas opções.",
  },
  "duel-fires-once": {
    title: "No duelo justo não se atira de novo",
    detail: "Manter a vez revelaria um acerto antes do fim da rodada. Volte e escolha uma das duas opções.",
  },
  "signed-out": {
    title: "Sua sessão foi encerrada",
    detail: "Nada foi alterado. Recupere sua conta com o e-mail dela, ou recomece como convidado.",
  },
  suspended: {
    title: "Sua conta está suspensa",
    detail: "Por enquanto você não pode jogar. A página inicial diz por quê e até quando.",
  },
  "cookies-needed": {
    title: "Jogar online exige cookies",
    detail:
      "Este navegador não os guarda para este site, então não consegue manter sua vaga. Permita-os e tente de novo, ou jogue offline.",
  },
  "bad-form": {
    title: "Não deu para ler o formulário",
    detail: "Nada foi alterado. Volte, recarregue a página e tente de novo.",
  },
  "foreign-origin": {
    title: "Isso veio de outro site",
    detail:
      "Nada foi alterado. Abra o Flotilla no endereço de sempre e tente de novo. Se você o administra, confira PUBLIC_URL.",
  },
  "too-large": { title: "Longo demais", detail: "Nada foi alterado. Volte e envie algo mais curto." },
  "too-many-requests": {
    title: "Devagar, marujo",
    detail: "Páginas demais foram pedidas de uma vez, por você ou por outros na sua rede.",
  },
  "too-many-actions": {
    title: "Devagar, marujo",
    detail: "Botões demais foram apertados de uma vez, por você ou por outros na sua rede. Nada foi alterado.",
  },
  "too-many-reviews": {
    title: "Devagar, marujo",
    detail: "Análises ou perfis demais foram pedidos de uma vez, por você ou por outros na sua rede.",
  },
  "too-many-drawings": {
    title: "Devagar, marujo",
    detail: "Replays, análises ou imagens demais foram abertos de uma vez, por você ou por outros na sua rede.",
  },
  "too-many-downloads": {
    title: "Devagar, marujo",
    detail: "Os dados foram baixados vezes demais nesta hora, por você ou por outros na sua rede.",
  },
  "too-many-reports": {
    title: "Devagar, marujo",
    detail: "Jogadores demais foram denunciados ou bloqueados nesta hora, por você ou por outros na sua rede.",
  },
  "too-many-rooms": {
    title: "O porto está lotado",
    detail: "Salas, partidas e desafios demais foram abertos nesta hora, por você ou por outros na sua rede.",
  },
  "too-many-guests": {
    title: "O porto está lotado",
    detail: "Jogadores novos demais vieram da sua rede nesta hora. Confira se o seu navegador guarda cookies.",
  },
  "too-many-streams": {
    title: "Páginas ao vivo demais",
    detail: "Esta página só vai se atualizar quando outras forem fechadas, suas ou da sua rede.",
  },
  unavailable: {
    title: "Neblina no porto",
    detail: "O servidor está sem acesso ao banco de dados. As partidas estão a salvo, com os relógios parados.",
  },
  draining: {
    title: "Sem partidas novas por um tempo",
    detail: "A administração está esperando as atuais terminarem. Tente de novo em breve ou jogue offline.",
  },
  fault: { title: "Algo deu errado", detail: "A falha é nossa e foi registrada. Tente de novo daqui a pouco." },
};
