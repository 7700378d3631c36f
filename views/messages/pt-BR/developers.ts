import type { Messages } from "../messages.ts";

export const developers: Messages["developers"] = {
  refusals: {
    "too-many-bots": ({ most }) => `Você pode ter ${most} bots. Exclua um para criar outro.`,
    "same-name": () => "Você já tem um bot com esse nome. Se perdeu o token, troque-o.",
  },
  title: "Programe um bot",
  lead: "Crie um bot, rode um exemplo, mude uma função e veja em que lugar ele fica.",
  tagged: (name: string): string => `Bot · ${name}`,
  own: "Seus bots",
  name: "Um nome para o seu bot",
  create: "Criar bot",
  tokenOf: (name: string): string => `O token de ${name}`,
  shownOnce:
    "Copie agora: ele só aparece desta vez. Quem o tiver pode jogar como este bot. Os comandos abaixo já o incluem.",
  token: "Trocar token",
  delete: "Excluir bot",
  deleteTitle: (name: string): string => `Excluir ${name}?`,
  deleteDetail: "Ele some para sempre, com suas séries e seu lugar na tabela.",
  starters: "Rode um exemplo",
  startersDetail:
    "Cada um é um arquivo curto que não precisa de pacotes. Ele joga uma partida contra um dos nossos bots. Para melhorá-lo, mude a função “choose”.",
  modesDetail: "Acrescente um destes ao fim do comando:",
  modes: [
    "Caça 200 frotas e dá a média de tiros. Não conta.",
    "Faz cinco séries que contam e ganha um lugar na tabela.",
    "Entra em uma sala para você ou um amigo jogar contra ele.",
    "Entra em um torneio que permita bots.",
  ],
  reference: "Referência da API",
};
