import type { Tally } from "../../../src/features/account-data/index.ts";
import type { Messages } from "../messages.ts";
import { list, plural } from "./formats.ts";
import { guestNames } from "./guest-names.ts";

const minutes = (count: number): string => plural(count, { one: "# minute", other: "# minutes" });

function things({ coins, cosmetics, matches, hunts, challenges, stars, medals, bots }: Tally): string {
  const counted = [
    coins > 0 && plural(coins, { one: "# pièce", other: "# pièces" }),
    cosmetics > 0 && plural(cosmetics, { one: "# ornement", other: "# ornements" }),
    matches > 0 && plural(matches, { one: "# partie", other: "# parties" }),
    hunts > 0 && plural(hunts, { one: "# chasse", other: "# chasses" }),
    challenges > 0 && plural(challenges, { one: "# défi", other: "# défis" }),
    stars > 0 && plural(stars, { one: "# étoile", other: "# étoiles" }),
    medals > 0 && plural(medals, { one: "# médaille", other: "# médailles" }),
    bots > 0 && plural(bots, { one: "# bot", other: "# bots" }),
  ];
  return list(["son nom", ...counted.filter((part) => part !== false)]);
}

export const account: Messages["account"] = {
  refusals: {
    "name-length": ({ shortest, longest }) => `Un nom compte de ${shortest} à ${longest} caractères.`,
    "name-characters": () => "Ce nom contient des caractères cachés ou empilés. Essaie de le retaper.",
    "name-reserved": () => "On pourrait te prendre pour un bot ou pour quelqu’un d’autre. Choisis un autre nom.",
    "name-unsuitable": () => "Ce nom ne peut pas servir ici. Choisis-en un autre.",
    "name-given": () => "Sur ce serveur, les noms sont attribués et non choisis.",
    "bad-address": () => "Ça ne ressemble pas à une adresse e-mail. Vérifie-la et réessaie.",
    "mail-refused": () => "L’e-mail n’a pas pu être envoyé à cette adresse. Vérifie-la, ou essaies-en une autre.",
    "mail-failed": () => "L’e-mail n’a pas pu être envoyé. Réessaie plus tard.",
    "code-shape": ({ digits }) => `Le code, ce sont les ${digits} chiffres de l’e-mail.`,
    "wrong-code": () => "Ce n’est pas le bon code. Regarde le dernier e-mail et réessaie.",
    "code-gone": () => "Ce code a expiré ou a déjà servi. Demandes-en un nouveau.",
    "too-many-mails": ({ minutes: wait }) => `Trop de codes ont été demandés. Réessaie dans ${minutes(wait)}.`,
    "too-many-tries": ({ minutes: wait }) =>
      `Trop de codes ont été essayés. Demandes-en un nouveau dans ${minutes(wait)}.`,
  },
  title: "Ton compte",
  noAccount:
    "Tu n’as pas encore de compte. Jouer, répondre à l’appel ou enregistrer un nom en crée un, sans inscription.",
  done: {
    name: "Ton nom est enregistré.",
    linked: "Ton adresse est liée. Elle permet désormais de récupérer ce compte.",
    unlinked: "Ton adresse est retirée.",
    recovered: "Te revoilà ! Ce navigateur est connecté.",
    "signed-out": "Ta session est fermée.",
    deleted: "Ton compte est supprimé.",
  },
  guestNames,
  nameTitle: "Nom",
  nameDetail: "Tes adversaires et les spectateurs le voient.",
  masked: (name: string): string => `Ton nom ne peut pas être montré ici : les autres te voient comme ${name}.`,
  nameLabel: "Ton nom",
  saveName: "Enregistrer",
  emailTitle: "Récupération",
  unlinked:
    "Ce compte vit dans ce navigateur et se perd si tu en effaces les données. Une adresse e-mail permet de le retrouver, et ne sert à rien d’autre.",
  whyLink: "Une adresse e-mail permet de retrouver un compte sur un autre appareil, et ne sert à rien d’autre.",
  linked: (address) => `${address} permet de récupérer ce compte.`,
  emailLabel: "Adresse e-mail",
  newEmailLabel: "Changer d’adresse",
  sendCode: "Envoyer le code",
  removeEmail: "Retirer l’adresse",
  removeTitle: "Retirer ton adresse ?",
  removeDetail:
    "Le compte ne vivra plus que dans les navigateurs connectés, et se perdra si leurs données sont effacées.",
  codeSent: (address, lasts) =>
    `Un code est en route vers ${address}. Il est valable dans ce navigateur pendant ${minutes(lasts)}.`,
  codeMaybeSent: (address, lasts) =>
    `Si l’adresse ${address} est liée à un compte, un code est en route. Il est valable dans ce navigateur pendant ${minutes(lasts)}.`,
  fromOperator:
    "Ce serveur n’envoie pas d’e-mails. Demande le code à la personne qui le gère : elle le trouvera dans la boîte d’envoi.",
  codeLabel: "Code",
  confirm: "Confirmer",
  againLabel: "Rien reçu ? Vérifie l’adresse et redemande",
  recoverTitle: "Récupère ton compte",
  recoverDetail:
    "Saisis l’adresse que tu as liée. Un seul code te rend ton nom, tes parties, tes pièces et tes ornements.",
  recoverLink: "Récupérer un compte d’un autre appareil",
  switchTitle: (name) => `Passer à ${name} ?`,
  belongsTo: (address, name) => `${address} appartient au compte ${name}.`,
  leftBehind: (name, tally) =>
    `Le compte invité de ce navigateur, ${name}, serait perdu pour de bon, avec ${things(tally)}.`,
  staysRecoverable: (name, address) => `Le compte ${name} reste tel quel, et ${address} permet de le récupérer.`,
  switch: "Changer de compte",
  stay: (name) => `Rester ${name}`,
  dataTitle: "Tes données",
  download: "Télécharger mes données",
  signOut: "Se déconnecter",
  signOutEverywhere: "Se déconnecter partout",
  signOutTitle: "Te déconnecter et perdre ce compte ?",
  signOutDetail: (tally) =>
    `Il n’a pas d’adresse e-mail : impossible de retrouver ${things(tally)}. Lie d’abord une adresse pour le garder.`,
  delete: "Supprimer mon compte",
  deleteTitle: (name) => `Supprimer le compte ${name} ?`,
  deleteDetail: (tally) =>
    `Il disparaît pour de bon, avec ${things(tally)}. Une partie en cours est perdue, et tes adversaires verront un joueur supprimé.`,
  keep: "Garder",
};
