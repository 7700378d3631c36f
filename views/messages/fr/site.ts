import type { Messages } from "../messages.ts";

export const site: Messages["site"] = {
  language: "fr",
  languageName: "Français",
  languages: "Langue",
  name: "Flotilla",
  description: "Cache cinq navires, tire à ton tour et coule l’autre flotte. Sans téléchargement ni inscription.",
  title: (page) => `${page} · Flotilla`,
  navigation: "Site",
  places: { play: "Jouer", watch: "Direct", daily: "Chasse", ladder: "Top", guide: "Guide", shop: "Boutique" },
  account: "Compte",
  playingAs: "Tu joues sous le nom",
  toDark: "Passer en mode sombre",
  toLight: "Passer en mode clair",
  playOffline: "Jouer hors ligne",
  needsScripts: "Le jeu hors ligne demande JavaScript",
  needsScriptsDetail:
    "Il tourne sur cet appareil. Les parties en ligne, contre des personnes ou des bots, s’en passent.",
  noConnection: "Pas de connexion",
  noConnectionDetail:
    "Cette page a besoin du serveur, injoignable pour l’instant. Elle se chargera toute seule au retour de la connexion.",
  backHome: "Retour au port",
  placingHint: "Fais glisser un navire. Deux appuis le tournent.",
  firingHint: "Choisis une case ennemie pour tirer.",
  stepper: {
    first: "Début",
    previous: "Précédent",
    play: "Lecture",
    pause: "Pause",
    next: "Suivant",
    last: "Fin",
    go: "Aller",
  },
};
