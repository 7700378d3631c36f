import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const friends: Messages["friends"] = {
  refusals: {
    "not-listed": () => "Ajoute d’abord cette personne à tes amis.",
    "not-invitable": () => "Impossible de l’inviter d’ici. Tu peux lui envoyer le lien d’un salon.",
    crossed: () => "Cette personne t’a invité en premier. Voici son choix.",
    "invitation-gone": () => "Cette invitation a été retirée, ou a expiré. Envoie la tienne.",
    "too-many-invitations": ({ most }) => `Tu lui as déjà envoyé ${most} invitations aujourd’hui. Réessaie demain.`,
  },
  title: "Amis",
  none: "Pas encore d’amis ici",
  noneDetail: "Ouvre un salon et envoie son lien. Qui le rejoint apparaît ici, avec votre score.",
  openRoom: "Ouvrir un salon",
  seekers: "On te cherche",
  score: (wins, losses) =>
    wins === losses ? `Égalité, ${wins}–${losses}` : `${wins > losses ? "Tu mènes" : "Tu perds"} ${wins}–${losses}`,
  noMatch: "Pas encore de partie",
  invitesYou: "T’invite à une partie",
  invited: "Invitation envoyée",
  invite: "Inviter",
  accept: "Accepter",
  decline: "Refuser",
  withdraw: "Annuler l’invitation",
  add: "Ajouter aux amis",
  remove: "Retirer",
  removeTitle: (name) => `Retirer ${name} ?`,
  removeDetail: "Cette personne quitte ta liste et ne peut plus t’inviter. Elle n’en est pas avertie.",
  keep: "Garder",
  removed: "Hors de ta liste. Ne peut pas t’inviter.",
  otherRules: "Inviter avec d’autres règles",
  sendInvitation: "Envoyer l’invitation",
  yourStreak: (count) =>
    plural(count, { one: "Tu as gagné la dernière partie.", other: "Tu as gagné les # dernières." }),
  theirStreak: (name, count) =>
    `${name} ${plural(count, { one: "a gagné la dernière partie.", other: "a gagné les # dernières." })}`,
  youAimBetter: (aim, other) => `Tu vises mieux : ${percent(aim)} contre ${percent(other)}.`,
  theyAimBetter: (name, aim, other) => `${name} vise mieux : ${percent(aim)} contre ${percent(other)}.`,
  evenAim: (aim) => `Vous visez aussi bien, à ${percent(aim)}.`,
  matches: "Vos parties",
  profile: "Profil",
  more: "Plus d’amis",
  back: "Retour au début",
  sentDetail: "Elle attend dans sa boîte. Tu peux quitter cette page.",
  lasts: (seconds) => `Elle expire dans ${timeLeft(seconds)}.`,
  declined: "Ton invitation a été refusée.",
  nameFirst: "Ton nom, si tu veux",
};
