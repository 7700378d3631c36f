import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const home: Messages["home"] = {
  title: "Flotilla · o jogo naval das frotas escondidas",
  headline: "Ache-os primeiro.",
  lead: "Esconda cinco navios, atire na sua vez e afunde a outra frota. Sem download nem cadastro.",
  quickMatch: "Partida rápida",
  createRoom: "Criar sala",
  roomOptions: "Opções da sala",
  running: "Você tem uma partida em andamento",
  versus: (name) => `Você contra ${name}`,
  openTable: "Partida rápida",
  openRoom: "Sua sala",
  resume: "Continuar",
  offline: "Jogue contra um bot ou divida o celular com alguém.",
  offlineKept: "Depois desta visita, funciona até no avião.",
  playBot: "Contra um bot",
  openWithOptions: "Abrir esta sala",
  nobodyPlaying: "Mar calmo. Zarpe primeiro.",
  dailyWaits: "A frota de hoje espera",
  playing: (count) => plural(count, { other: "# jogando agora" }),
};
