import type { Messages } from "../messages.ts";

export const about: Messages["about"] = {
  title: "À propos",
  thisServer:
    "Tout le monde peut héberger Flotilla. Ce serveur a sa propre administration, qui veille sur lui et sur ses données. Ici, rien ne coûte d’argent.",
  conduct: "Jouer franc jeu",
  conductDetail:
    "Choisis un nom que tout le monde peut lire, et joue tes parties toi-même. Tu peux signaler ou bloquer quelqu’un depuis son profil ou le menu d’une partie. L’administration peut réinitialiser un nom, retirer quelqu’un du classement, suspendre ou supprimer un compte, et dit toujours pourquoi.",
  contact: "Joindre l’administration",
  noContact: "L’administration n’a pas donné d’adresse. Demande à la personne qui t’a envoyé le lien.",
};
