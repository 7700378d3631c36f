import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const mail: Messages["mail"] = {
  linkSubject: "Seu código do Flotilla",
  link: (name) => `Digite este código para vincular este e-mail à conta ${name}.`,
  recoverSubject: "Seu código de recuperação do Flotilla",
  recover: (name) => `Digite este código para recuperar a conta ${name}.`,
  lasts: (minutes) => `Ele vale uma vez, por ${duration(minutes * 60)}, no navegador que fez o pedido.`,
  notYou: "Se você não pediu, não faça nada. Nunca passe o código a ninguém.",
  changedSubject: "Este e-mail não está mais vinculado ao Flotilla",
  changed: (name) => `A conta ${name} agora tem outro e-mail.`,
  removed: (name) => `Este e-mail foi removido da conta ${name}.`,
  changedDetail: "Este aqui não recupera mais essa conta.",
  changedNotYou:
    "Se não foi você, vincule-o de novo em um navegador ainda conectado e depois saia de todos os aparelhos.",
};
