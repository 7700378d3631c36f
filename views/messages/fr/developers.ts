import type { Messages } from "../messages.ts";

export const developers: Messages["developers"] = {
  refusals: {
    "too-many-bots": ({ most }) => `Tu peux avoir ${most} bots. Supprimes-en un pour en créer un autre.`,
    "same-name": () => "Tu as déjà un bot de ce nom. Si tu as perdu son jeton, remplace-le.",
  },
  title: "Programmer un bot",
  lead: "Crée un bot, lance un exemple, change une fonction et vois où il se place.",
  tagged: (name: string): string => `Bot · ${name}`,
  own: "Tes bots",
  name: "Un nom pour ton bot",
  create: "Créer le bot",
  tokenOf: (name: string): string => `Le jeton pour ${name}`,
  shownOnce:
    "Copie-le maintenant : il n’est montré que cette fois. Quiconque l’a peut jouer à la place de ce bot. Les commandes ci-dessous le contiennent déjà.",
  token: "Remplacer le jeton",
  delete: "Supprimer le bot",
  deleteTitle: (name: string): string => `Supprimer ${name} ?`,
  deleteDetail: "Il part pour de bon, avec ses séries et sa place au tableau.",
  starters: "Lance un exemple",
  startersDetail:
    "Chacun est un court fichier qui n’a besoin d’aucun paquet. Il joue une partie contre un de nos bots. Pour l’améliorer, change sa fonction « choose ».",
  modesDetail: "Ajoute l’un de ces mots à la fin de la commande :",
  modes: [
    "Chasse 200 flottes et donne sa moyenne de tirs. Cela ne compte pas.",
    "Fait cinq séries qui comptent, et gagne une place au tableau.",
    "Rejoint un salon, pour que toi ou un ami l’affrontiez.",
    "S’inscrit à un tournoi qui accepte les bots.",
  ],
  reference: "Référence de l’API",
};
