import type { Messages } from "../messages.ts";
import { timeToWait } from "./time-formats.ts";

export const moderation: Messages["moderation"] = {
  title: "Signaler ou bloquer",
  reason: "Quel est le problème ?",
  reasons: {
    name: { label: "Le nom", detail: "Il est grossier, ou usurpe celui d’un autre." },
    cheating: { label: "Triche", detail: "Les parties ou la cote semblent truquées." },
    stalling: { label: "Jeu de montre", detail: "Cette personne laisse filer le temps exprès." },
  },
  report: "Signaler",
  reported: "C’est signalé. L’administration va regarder.",
  block: "Bloquer",
  blockDetail:
    "Une personne bloquée ne te rencontre plus en partie rapide, et ne peut ni t’inviter ni te parler. Elle n’en sait rien.",
  blocked: "C’est bloqué. Tu peux l’annuler dans ton compte.",
  blockedList: "Personnes bloquées",
  unblock: "Débloquer",
  fromOperator: "De l’administration",
  notices: {
    name: "L’administration a réinitialisé ton nom.",
    ladder: "L’administration t’a retiré du classement.",
    deletion: "L’administration a supprimé ton compte.",
  },
  suspended: (seconds: number): string => `Ton compte est suspendu. Temps restant : ${timeToWait(seconds)}.`,
  againstBot: (name: string): string => `L’administration a pris une mesure contre ton bot ${name}.`,
  because: (text: string): string => `Motif : ${text}`,
  dismiss: "Compris",
};
