import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox: Messages["inbox"] = {
  title: "Caixa de entrada",
  empty: "Nada espera por você.",
  waiting: (count) => plural(count, { other: "# à espera" }),
  more: (count) => plural(count, { other: "Mais # na sua caixa de entrada" }),
  left: (seconds) => `Tempo restante: ${timeLeft(seconds)}`,
  turn: (name) => `Sua vez contra ${name}`,
  start: (name) => `Sua partida com ${name} está pronta`,
  invitation: (name) => `${name} convida você para uma partida`,
  rematch: (name) => `${name} quer uma revanche`,
  won: (name) => `Você venceu ${name}`,
  lost: (name) => `${name} venceu você`,
  drawn: (name) => `Empate com ${name}`,
  declined: (name) => `${name} recusou o seu convite`,
  expired: (name) => `Seu convite para ${name} expirou`,
  challenge: (name) => `${name} jogou o seu desafio`,
  play: "Jogar",
  open: "Abrir",
  dismiss: "Dispensar",
  push: {
    title: "Notificações",
    detail: "Saiba da sua vez, de um convite, de um resultado e de quando faltarem duas horas.",
    on: "Ativar",
    off: "Desativar",
    isOn: "Estão ativadas neste navegador.",
    unsupported:
      "Este navegador não pode mostrá-las aqui. Elas exigem HTTPS e JavaScript e, no iPhone, o app instalado.",
    failed: "Não foi possível ativá-las. Veja se este navegador as permite e tente de novo.",
    reminder: "Faltam duas horas",
  },
};
