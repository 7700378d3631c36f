import type { Messages } from "../messages.ts";

export const home: Messages["home"] = {
  title: "Flotilla · le jeu naval des flottes cachées",
  headline: "Cinq navires rôdent. Trouve-les d’abord.",
  lead: "Sans téléchargement ni inscription. Affronte un inconnu, un ami ou un bot qui ne triche pas.",
  quickMatch: "Partie rapide",
  createRoom: "Créer un salon",
  roomOptions: "Options du salon",
  picture: "Une mer ennemie avec un navire coulé, deux cases touchées et quelques tirs ratés",
  running: "Tu as une partie en cours",
  versus: (name) => `Toi contre ${name}`,
  openTable: "Partie rapide",
  openRoom: "Ton salon",
  resume: "Retour à la partie",
  botTitle: "Défie un bot",
  bot: "Une partie en ligne, avec chrono.",
  offlineTitle: "Pas besoin de connexion",
  offline: "Joue contre un bot, ou à deux sur un téléphone.",
  offlineKept: "Après cette visite, ça marche même en avion.",
};
