import type { Messages } from "../messages.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

export const guide: Messages["guide"] = {
  title: "Comment jouer",
  lead: "Deux flottes cachées, un tir à la fois.",
  contents: "Sommaire",
  play: "Jouer",
  sections: (rules, clocks) => [
    {
      id: "rules",
      title: "Règles",
      entries: [
        ["1. Cache ta flotte", `${words.fleet(rules.size, rules.lengths)} Ils ne se chevauchent jamais.`],
        [
          "2. Tire à ton tour",
          "Un tirage au sort désigne qui commence. Choisis une case, et tu sauras si tu as raté, touché ou coulé un navire.",
        ],
        [
          "3. Coule-les tous",
          "Qui coule en premier toute la flotte ennemie gagne. Les deux flottes sont alors dévoilées.",
        ],
      ],
    },
    {
      id: "options",
      title: "Options",
      entries: [
        [words.noTouch, `${words.noTouchDetail} Activé en partie rapide.`],
        [
          words.fireAgain,
          `${words.fireAgainDetail} Désactivé en partie rapide. Dans un salon ou hors ligne, tu règles les deux options.`,
        ],
        [
          `En ligne : ${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
          online.clocksDetail(clocks.absenceSeconds),
        ],
      ],
    },
    {
      id: "variants",
      title: "Autres modes",
      entries: [
        [
          words.variants.skirmish.name,
          `${words.variants.skirmish.detail} La mer fait 8 sur 8, et ses quatre navires ne peuvent pas se toucher. Choisis une arme, appuie sur une case pour voir ce qu’elle couvre, puis appuie encore pour l’utiliser.`,
        ],
        ...weaponTerms(weapons),
        [
          words.variants.salvo.name,
          `${words.variants.salvo.detail} Appuie sur une case pour la viser, et encore une fois pour changer d’avis. En ligne, le chrono est doublé et, à zéro, le reste est choisi pour toi.`,
        ],
        [
          words.variants["ten-ships"].name,
          `${words.variants["ten-ships"].detail} On y joue d’habitude sans contact entre navires.`,
        ],
        [
          words.variants["fair-duel"].name,
          `${words.variants["fair-duel"].detail} Personne ne place de navire et, jusqu’à la fin, tu ne vois de l’autre camp que son nombre de tirs, de tirs au but et de navires coulés.`,
        ],
      ],
    },
    { id: "examples", title: "Pas à pas" },
    {
      id: "controls",
      title: "Commandes",
      entries: [
        [
          "Souris ou doigt",
          "Fais glisser un navire pour le déplacer, et appuie deux fois pour le tourner. Appuie sur une case ennemie pour tirer ou, dans une salve, pour viser.",
        ],
        [
          "Clavier",
          "Les flèches déplacent. Entrée prend, pose et tire. R tourne un navire, et Échap le remet en place.",
        ],
        ["Saisie", "Une case s’écrit E5. Un navire s’écrit par ses deux bouts, comme A1-A5."],
      ],
    },
    {
      id: "tips",
      title: "Conseils",
      entries: [
        [
          "Oublie les diagonales",
          "Sans contact entre navires, les quatre cases en diagonale d’une case touchée sont vides.",
        ],
        [
          "Suis la ligne",
          "Deux cases touchées à la suite donnent le sens du navire. Si le contact est permis, il peut y en avoir deux.",
        ],
        ["Cherche en damier", "En tirant une case sur deux, aucun navire ne t’échappe, sauf ceux d’une seule case."],
        ["Élargis les mailles", "Une fois coulés tous les navires de moins de trois cases, une case sur trois suffit."],
        [
          "Dévoile le moins possible",
          "Sans contact entre navires, un navire coulé révèle les cases vides autour de lui. Il en révèle moins sur un bord, ou près d’un autre navire.",
        ],
        ["Change de disposition", "Ton adversaire la voit à la fin. Mélanger en tire une nouvelle."],
      ],
    },
    {
      id: "questions",
      title: "Questions",
      folded: true,
      entries: [
        [
          "J’ai touché en E5 et E6. Et ensuite ?",
          "E4 ou E7, dans l’alignement. Jamais D4 ni F6 : sans contact entre navires, elles sont vides.",
        ],
        [
          "Faut-il un téléchargement ou une adresse e-mail ?",
          "Non. L’adresse est facultative et ne sert qu’à récupérer ton compte.",
        ],
        [
          "Et si j’efface les données de mon navigateur ?",
          "Tu perds les parties hors ligne, les scores et les réglages. Ton compte aussi, avec ses pièces et ses parties, sauf si tu as lié une adresse e-mail.",
        ],
        [
          "Une partie coûte-t-elle ou rapporte-t-elle des pièces ?",
          "Jamais. Les pièces viennent de l’appel du jour et n’achètent que des ornements.",
        ],
        ["Le bot triche-t-il ?", "Non. Il connaît les règles et le résultat de ses tirs, jamais ta flotte."],
        [
          "À quoi servent les options ?",
          "« Navires sans contact » laisse de l’eau autour de chaque navire. « Qui touche rejoue » te laisse la main jusqu’à ce que tu rates.",
        ],
        [
          "Comment jouer à deux sur un téléphone ?",
          "Appuie sur Jouer hors ligne, puis sur Deux joueurs. Les deux mers sont cachées pendant que tu passes le téléphone.",
        ],
        [
          "Comment déplacer un navire déjà placé ?",
          "Fais-le glisser, ou appuie dessus puis sur la mer. C’est possible tant que tu n’as pas appuyé sur Prêt.",
        ],
      ],
    },
  ],
  legal: "C’est permis.",
  shot: (cell, outcome) => `${cell} : ${words.marks[outcome].toLowerCase()}.`,
  keepsTurn: "Encore à toi.",
  passesTurn: "À l’adversaire.",
  examples: {
    marks: {
      section: "examples",
      title: "Raté, touché et coulé",
      captions: [
        "Un rond dans l’eau, c’est raté. Le cadre jaune marque le dernier tir.",
        "Une explosion, c’est un bout de navire. Tu ne sais pas lequel.",
        "Touche toutes ses cases, et le navire apparaît en entier, avec son nom.",
      ],
    },
    touching: {
      section: "examples",
      title: "Le contact",
      captions: [
        "Quand le contact est permis, les navires peuvent être bord à bord.",
        "Sinon, même un coin est trop près.",
        "Laisse une case d’eau entre eux.",
      ],
    },
    clearing: {
      section: "examples",
      title: "Les cases vides",
      captions: [
        "Ici, les navires sont sans contact, et tu en as trouvé un.",
        "Il coule, et des points marquent les cases vides autour de lui.",
        "Impossible de gâcher un tir sur une case marquée vide.",
      ],
    },
    again: {
      section: "examples",
      title: "Rejouer",
      captions: ["Avec cette option, toucher te laisse la main.", "Couler aussi.", "Seul un tir raté la fait passer."],
    },
    skirmish: {
      section: "variants",
      title: "Les armes",
      captions: [
        "Le sonar compte les cases de navire dans son carré, et ton tour continue.",
        "Une torpille suit la ligne 4 jusqu’à toucher. Le nombre du sonar baisse à chaque touche.",
        "Un barrage tire en C4 et sur les cases ouvertes voisines.",
      ],
    },
    salvo: {
      section: "variants",
      title: "Une salve",
      captions: [
        "Avec deux navires à flot, tu as deux tirs à la fois.",
        "Les deux tombent avant le marquage des cases vides : le second est donc raté.",
        "Chaque résultat s’affiche sur sa case.",
      ],
    },
    finishing: {
      section: "examples",
      title: "Achever un navire",
      captions: [
        "Une fois touché, le navire continue en haut, en bas, à gauche ou à droite.",
        "Essaie un côté.",
        "Essaies-en un autre. Deux cases touchées donnent la ligne.",
        "Suis-la jusqu’à rater en C5, puis essaie l’autre bout.",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "Le damier",
      captions: [
        "Tire une case sur deux.",
        "Dans la flotte classique, même le plus petit navire couvre deux cases : aucun ne tient entre tes tirs.",
        "La moitié de la mer suffit pour tous les trouver.",
      ],
    },
  },
};
