import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox: Messages["inbox"] = {
  title: "Boîte de réception",
  empty: "Rien ne t’attend.",
  waiting: (count) => plural(count, { other: "# en attente" }),
  more: (count) => plural(count, { other: "# de plus dans ta boîte" }),
  left: (seconds) => `Encore ${timeLeft(seconds)}`,
  turn: (name) => `À toi de jouer contre ${name}`,
  start: (name) => `Ta partie avec ${name} est prête`,
  invitation: (name) => `${name} t’invite à une partie`,
  rematch: (name) => `${name} veut une revanche`,
  won: (name) => `Tu as battu ${name}`,
  lost: (name) => `${name} a gagné contre toi`,
  drawn: (name) => `Partie nulle avec ${name}`,
  declined: (name) => `${name} a refusé ton invitation`,
  expired: (name) => `Ton invitation à ${name} a expiré`,
  challenge: (name) => `${name} a joué ton défi`,
  play: "Jouer",
  open: "Ouvrir",
  dismiss: "Écarter",
  push: {
    title: "Alertes",
    detail: "Sois au courant de ton tour, d’une invitation, d’un résultat et des deux dernières heures.",
    on: "Activer",
    off: "Désactiver",
    isOn: "Elles sont activées dans ce navigateur.",
    unsupported:
      "Ce navigateur ne peut pas les afficher ici. Il leur faut HTTPS et JavaScript, et sur iPhone l’application installée.",
    failed: "Impossible de les activer. Vérifie que ce navigateur les autorise, puis réessaie.",
    reminder: "Plus que deux heures",
  },
};
