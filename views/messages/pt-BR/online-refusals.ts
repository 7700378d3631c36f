import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "Você está assistindo. Só os dois jogadores podem agir.",
  "not-over": () => "Dá para pedir revanche quando esta partida terminar.",
  "no-rematch": () => "Não há ninguém aqui para jogar de novo.",
  "no-plans": () => "Só dá para planejar tiros com um dia por jogada, e não na Salva.",
  "plan-too-long": ({ most }) => `Um plano tem no máximo ${most} casas.`,
  "person-gone": () => "Essa pessoa não está mais esperando.",
  "opponent-awaited": () => "Espere um pouco. Você vence se o adversário não vier.",
};
