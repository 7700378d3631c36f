import type { Messages } from "../messages.ts";

export const home: Messages["home"] = {
  title: "Flotilla · o jogo naval das frotas escondidas",
  headline: "Há cinco navios por aí. Ache-os primeiro.",
  lead: "Sem download e sem cadastro. Jogue com um desconhecido, um amigo ou um bot que não espia.",
  quickMatch: "Partida rápida",
  createRoom: "Criar sala",
  roomOptions: "Opções da sala",
  picture: "Um mar inimigo com um navio afundado, dois acertos e alguns tiros na água",
  running: "Você tem uma partida em andamento",
  versus: (name) => `Você contra ${name}`,
  openTable: "Partida rápida",
  openRoom: "Sua sala",
  resume: "Voltar à partida",
  botTitle: "Encare um bot",
  bot: "Uma partida online, com relógio.",
  offlineTitle: "Não precisa de conexão",
  offline: "Jogue contra um bot ou divida o celular com alguém.",
  offlineKept: "Depois desta visita, funciona até no avião.",
};
