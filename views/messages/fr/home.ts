import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const home: Messages["home"] = {
  title: "Flotilla · le jeu naval des flottes cachées",
  headline: "Trouve-les d’abord.",
  lead: "Cache cinq navires, tire à ton tour et coule l’autre flotte. Sans téléchargement ni inscription.",
  quickMatch: "Partie rapide",
  createRoom: "Créer un salon",
  roomOptions: "Options du salon",
  running: "Tu as une partie en cours",
  versus: (name) => `Toi contre ${name}`,
  openTable: "Partie rapide",
  openRoom: "Ton salon",
  resume: "Reprendre",
  offline: "Joue contre un bot, ou à deux sur un téléphone.",
  offlineKept: "Après cette visite, ça marche même en avion.",
  playBot: "Contre un bot",
  openWithOptions: "Ouvrir ce salon",
  nobodyPlaying: "Mer calme. À toi d’appareiller.",
  dailyWaits: "La flotte du jour t’attend",
  playing: (count) => plural(count, { other: "# en train de jouer" }),
};
