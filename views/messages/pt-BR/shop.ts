import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { one: "# moeda", other: "# moedas" });
const missing = (count: number): string => plural(count, { one: "Falta # moeda", other: "Faltam # moedas" });

export const shop: Messages["shop"] = {
  refusals: {
    "checked-in": () => "Você já marcou presença hoje. Volte amanhã.",
    "already-owned": () => "Isso já é seu.",
    "too-dear": (refusal) => `Ainda não. ${missing(refusal.missing)}.`,
    "not-owned": () => "Compre primeiro para poder equipar.",
    "not-for-sale": () => "Isso vem com uma medalha e não pode ser comprado.",
  },
  kinds: {
    fleet: { title: "Frotas", detail: "Os outros veem seus cascos quando afundam." },
    sea: { title: "Mares", detail: "A água na sua própria tela." },
    effect: { title: "Efeitos de tiro", detail: "Todos veem seus tiros caírem." },
    flag: { title: "Bandeiras", detail: "Aparecem como a sua imagem." },
    title: { title: "Títulos", detail: "Escritos abaixo do seu nome." },
  },
  coins,
  missing,
  title: "Loja",
  lead: "As moedas vêm da presença diária e só compram visuais. Nenhuma partida custa ou rende moedas.",
  checkInTitle: "Presença diária",
  checkIn: "Marcar presença",
  checkInWaits: "falta marcar presença",
  today: (reward) => `${coins(reward)} esperam por você hoje.`,
  tomorrow: (streak, reward) =>
    `${plural(streak, { one: "Presença marcada", other: "# dias seguidos" })}. Amanhã tem ${coins(reward)}.`,
  dayNumber: (number) => `Dia ${number}`,
  dayDone: "feito",
  previewHint: "Teste o que quiser e atire neste mar.",
  trying: (name) => `Testando: ${name}. Fogo!`,
  previewName: "Você",
  try: "Testar",
  tryOn: (name) => `Testar ${name}`,
  buy: "Comprar",
  equip: "Equipar",
  unequip: "Tirar",
  owned: "Seu",
  equipped: "Em uso",
  atRisk: "Se apagar os dados deste navegador, você perde suas moedas e visuais.",
  keepSafe: "Vincular um e-mail",
  history: "Histórico de moedas",
  noHistory: "Nada aqui ainda. Ele começa na sua primeira presença.",
  older: "Registros mais antigos",
  backToShop: "Voltar à loja",
  columns: ["Data", "Descrição", "Moedas", "Saldo"],
  checkedIn: (streak) => `Presença, dia ${streak}`,
  day,
  signed,
  affordable: "Você já pode comprar",
  savingFor: "Quase seu",
};
