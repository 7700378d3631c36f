import type { Messages } from "../messages.ts";
import { timeToWait } from "./time-formats.ts";

export const moderation: Messages["moderation"] = {
  title: "Denunciar ou bloquear",
  reason: "Qual é o problema?",
  reasons: {
    name: { label: "O nome", detail: "É ofensivo ou se passa por outra pessoa." },
    cheating: { label: "Trapaça", detail: "As partidas ou os pontos parecem combinados." },
    stalling: { label: "Enrolação", detail: "Deixa o relógio correr de propósito." },
  },
  report: "Denunciar",
  reported: "Denúncia enviada. A administração vai analisar.",
  block: "Bloquear",
  blockDetail:
    "Quem você bloqueia não cai com você na partida rápida, nem pode convidar ou falar com você. A pessoa não é avisada.",
  blocked: "Bloqueio feito. Você pode desfazer na sua conta.",
  blockedList: "Jogadores bloqueados",
  unblock: "Desbloquear",
  fromOperator: "Da administração",
  notices: {
    name: "A administração redefiniu o seu nome.",
    ladder: "A administração tirou você do ranking.",
    deletion: "A administração excluiu a sua conta.",
  },
  suspended: (seconds: number): string => `Sua conta está suspensa. Tempo restante: ${timeToWait(seconds)}.`,
  againstBot: (name: string): string => `A administração tomou medidas contra o seu bot ${name}.`,
  because: (text: string): string => `Motivo: ${text}`,
  dismiss: "Entendi",
};
