import type { Messages } from "../messages.ts";
import { duration } from "./formats.ts";

export const lobby: Messages["lobby"] = {
  pace: "Chronos (temps doublé pour une salve)",
  paces: { quick: "Rapide", standard: "Normal", relaxed: "Tranquille" },
  paceDetail: ({ placementSeconds, shotSeconds, absenceSeconds }) =>
    `${duration(shotSeconds)} par tir, ${duration(placementSeconds)} pour placer, et jusqu’à ${duration(absenceSeconds)} d’absence.`,
  codeTitle: "Tu as un code ?",
  codeLabel: "Code du salon",
  findRoom: "Chercher",
  codeRefusals: {
    "no-code-given": () => "Saisis le code qu’on t’a donné.",
    "code-length": ({ part, length }) =>
      `« ${part} » n’est pas un code de salon. Un code compte ${length} lettres et chiffres.`,
    "code-character": ({ part }) => `Aucun code de salon ne contient « ${part} ». Vérifie ce caractère et réessaie.`,
    "no-such-room": ({ part }) => `Aucun salon n’a le code ${part}. Vérifie-le avec la personne qui t’invite.`,
  },
  noRoomTitle: "Salon introuvable",
  searching: "Recherche d’adversaire",
  searchingDetail: "Le prochain joueur qui arrive prend l’autre place.",
  requeued: "Ton adversaire n’est pas venu. Ça ne compte pas, et te revoilà dans la file.",
  searchPaused: "Recherche en pause. Reviens pour la reprendre.",
  scanning: "On scrute l’horizon",
  scanningDetail: "Garde cette page ouverte.",
  botOffer: "Mer calme. Défier un bot ?",
  botOfferDetail: "Choisis son niveau pour commencer, ou continue d’attendre quelqu’un.",
  cancel: "Annuler",
  roomOpen: "Ton salon est ouvert",
  roomOpenDetail: "La partie commence dès que ton ami arrive.",
  inviteTitle: "Invite un ami",
  inviteDetail: "Dicte le code, envoie le lien ou fais scanner le carré.",
  qrCode: "Code QR du lien d’invitation",
  copyLink: "Copier le lien",
  copied: "Lien copié",
  resultCopied: "Résultat copié",
  lasts: (minutes) => `Un salon inutilisé ferme après ${duration(minutes * 60)}.`,
  localOnly:
    "Cette adresse ne marche que sur cet ordinateur. Pour inviter un téléphone, lance Flotilla avec HOST=0.0.0.0.",
  notStarted: "Il manque un joueur",
  notStartedDetail: "Tu regardes. La partie s’affichera ici dès son début.",
  emptySeat: "Une place est encore libre",
  invitation: (host) => `${host} t’invite à une partie`,
  invitationDetail: "Cache cinq navires, tire à ton tour et coule l’autre flotte en premier.",
  tenShipsInvitation: "Cache dix navires, tire à ton tour et coule l’autre flotte en premier.",
  join: "Rejoindre",
  seatTaken: "Quelqu’un a pris la place avant toi : tu regardes la partie.",
};
