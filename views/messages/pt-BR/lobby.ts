import { literal } from "../../literals.ts";
import type { Messages } from "../messages.ts";
import { duration } from "./formats.ts";

export const lobby: Messages["lobby"] = {
  pace: "Relógios (uma salva tem o dobro do tempo)",
  paces: { quick: "Rápido", standard: "Padrão", relaxed: "Tranquilo" },
  paceDetail: ({ placementSeconds, shotSeconds, absenceSeconds }) =>
    `${duration(shotSeconds)} por tiro, ${duration(placementSeconds)} para posicionar e até ${duration(absenceSeconds)} de ausência.`,
  codeTitle: "Tem um código?",
  codeLabel: "Código da sala",
  findRoom: "Achar sala",
  codeRefusals: {
    "no-code-given": () => "Digite o código que você recebeu.",
    "code-length": ({ part, length }) => `“${part}” não é um código de sala. Um código tem ${length} letras e números.`,
    "code-character": ({ part }) => `Nenhum código de sala tem “${part}”. Confira esse caractere e tente de novo.`,
    "no-such-room": ({ part }) => `Nenhuma sala tem o código ${literal(part)}. Confira com quem convidou você.`,
  },
  noRoomTitle: "Sala não encontrada",
  searching: "Procurando adversário",
  searchingDetail: "O próximo a chegar fica com a outra vaga.",
  scanning: "De olho no horizonte",
  scanningDetail: "Deixe esta página aberta.",
  botOffer: "Mar calmo. Que tal um bot?",
  botOfferDetail: "Escolha o nível para começar agora, ou continue esperando uma pessoa.",
  cancel: "Cancelar",
  roomOpen: "Sua sala está aberta",
  roomOpenDetail: "A partida começa quando seu amigo entrar.",
  inviteTitle: "Convide um amigo",
  inviteDetail: "Dite o código, envie o link ou mostre o QR para escanear.",
  qrCode: "Código QR do link do convite",
  copyLink: "Copiar link",
  copied: "Link copiado",
  resultCopied: "Resultado copiado",
  lasts: (minutes) => `Uma sala sem uso fecha depois de ${duration(minutes * 60)}.`,
  localOnly:
    "Este endereço só funciona neste computador. Para convidar um celular, inicie o Flotilla com HOST=0.0.0.0.",
  notStarted: "Falta um jogador",
  notStartedDetail: "Você está assistindo. A partida aparece aqui quando começar.",
  emptySeat: "Ainda há uma vaga",
  invitation: (host) => `${host} convida você para uma partida`,
  invitationDetail: "Esconda cinco navios, atire na sua vez e afunde a outra frota primeiro.",
  tenShipsInvitation: "Esconda dez navios, atire na sua vez e afunde a outra frota primeiro.",
  join: "Entrar",
  seatTaken: "Alguém pegou a vaga antes, então você está assistindo.",
};
