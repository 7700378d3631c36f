import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const problems: Messages["problems"] = {
  notice: (title, detail) => `${title}. ${detail}`,
  retryIn: (seconds) => `Réessaie dans ${duration(seconds)}.`,
  "not-found": {
    title: "Rien que le grand large",
    detail: "Il n’y a pas de page à cette adresse. Vérifie le lien, ou repars de l’accueil.",
  },
  "no-such-match": {
    title: "Partie introuvable",
    detail: "Ce lien ne mène à aucune partie. Vérifie qu’il a été copié en entier.",
  },
  "no-such-item": {
    title: "La boutique n’a pas cet article",
    detail: "Rien n’a été acheté. Rouvre la boutique pour voir ce qu’elle propose.",
  },
  "no-such-player": {
    title: "Joueur introuvable",
    detail: "Son compte a peut-être été supprimé. Sinon, vérifie que le lien a été copié en entier.",
  },
  "no-such-puzzle": {
    title: "Énigme introuvable",
    detail: "Une énigme tirée d’une partie ne s’ouvre que pour la personne qui a fait ce tir.",
  },
  "island-locked": {
    title: "Cette île n’est pas encore ouverte",
    detail: "Remporte l’île précédente, et la voie sera libre.",
  },
  "no-such-friend": {
    title: "Pas dans tes amis",
    detail: "Cette page ne s’ouvre que pour deux personnes qui se sont affrontées.",
  },
  "too-many-daily": {
    title: "Trop de parties à la fois",
    detail: "On peut avoir 50 parties à un jour par tour, et l’un de vous en a autant. Il faut d’abord en finir une.",
  },
  "no-such-tournament": {
    title: "Ce tournoi n’existe pas",
    detail: "Vérifie le code ou le lien auprès de l’organisation.",
  },
  "room-expired": {
    title: "Ce salon a expiré",
    detail: "Personne n’est venu à temps. Demande un nouveau lien, ou crée ton propre salon.",
  },
  "room-cancelled": {
    title: "Ce salon a été fermé",
    detail: "Son hôte l’a annulé. Demande-lui un nouveau lien, ou crée ton propre salon.",
  },
  "variant-fires-once": {
    title: "Dans ce jeu, on ne rejoue pas",
    detail: "Le tour passe toujours à l’autre camp. Revenez en arrière et choisissez l’un des deux.",
  },
  "salvo-fires-once": {
    title: "Pas de tir rejoué en salve",
    detail:
      "Ses tirs tombent tous ensemble : aucun ne peut à lui seul faire rejouer. Reviens en arrière et choisis l’un des deux.",
  },
  "duel-fires-once": {
    title: "Pas de tir rejoué en duel loyal",
    detail:
      "Garder la main trahirait un tir au but avant la fin de la manche. Reviens en arrière et choisis l’un des deux.",
  },
  "signed-out": {
    title: "Ta session a pris fin",
    detail: "Rien n’a changé. Récupère ton compte avec son adresse e-mail, ou repars de zéro en invité.",
  },
  suspended: {
    title: "Ton compte est suspendu",
    detail: "Tu ne peux pas jouer pour l’instant. La page d’accueil dit pourquoi, et pour combien de temps.",
  },
  "cookies-needed": {
    title: "Jouer en ligne demande des cookies",
    detail:
      "Ce navigateur n’en garde pas pour ce site, et ne peut donc pas tenir ta place. Autorise-les et réessaie, ou joue hors ligne.",
  },
  "bad-form": {
    title: "Ce formulaire est illisible",
    detail: "Rien n’a changé. Reviens en arrière, recharge la page et réessaie.",
  },
  "foreign-origin": {
    title: "Ça vient d’un autre site",
    detail:
      "Rien n’a changé. Ouvre Flotilla à son adresse habituelle et réessaie. Si c’est toi qui le gères, vérifie PUBLIC_URL.",
  },
  "too-large": {
    title: "C’était trop long",
    detail: "Rien n’a changé. Reviens en arrière et envoie quelque chose de plus court.",
  },
  "too-many-requests": {
    title: "En avant lente",
    detail: "Trop de pages ont été demandées d’un coup, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-actions": {
    title: "En avant lente",
    detail: "Trop de boutons ont été pressés d’un coup, par toi ou par d’autres sur ton réseau. Rien n’a changé.",
  },
  "too-many-reviews": {
    title: "En avant lente",
    detail: "Trop d’analyses ou de profils ont été demandés d’un coup, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-drawings": {
    title: "En avant lente",
    detail:
      "Trop de rediffusions, d’analyses ou d’images ont été ouvertes d’un coup, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-downloads": {
    title: "En avant lente",
    detail: "Les données ont été téléchargées trop souvent en une heure, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-reports": {
    title: "En avant lente",
    detail: "Trop de personnes ont été signalées ou bloquées en une heure, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-rooms": {
    title: "Le port est plein",
    detail:
      "Trop de salons, de parties et de défis ont été ouverts en une heure, par toi ou par d’autres sur ton réseau.",
  },
  "too-many-guests": {
    title: "Le port est plein",
    detail:
      "Trop de nouveaux joueurs sont venus de ton réseau en une heure. Vérifie que ton navigateur garde les cookies.",
  },
  "too-many-streams": {
    title: "Trop de pages en direct",
    detail: "Cette page ne pourra suivre que lorsque d’autres seront fermées, chez toi ou sur ton réseau.",
  },
  unavailable: {
    title: "Brouillard sur le port",
    detail:
      "Le serveur ne joint pas sa base de données pour l’instant. Les parties sont à l’abri, et leurs chronos arrêtés.",
  },
  draining: {
    title: "Pas de nouvelle partie pour le moment",
    detail: "L’administration laisse finir celles qui sont en cours. Réessaie bientôt, ou joue hors ligne.",
  },
  fault: {
    title: "Quelque chose a mal tourné",
    detail: "L’erreur vient de nous, et elle a été notée. Réessaie dans un instant.",
  },
};
