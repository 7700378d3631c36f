import type { Messages } from "../messages.ts";

export const privacy: Messages["privacy"] = {
  title: "Confidentialité",
  lead: "Ni publicité, ni traceur, ni rien d’un autre site. Regarder ne crée aucun compte.",
  kept: "Ce que ce serveur garde, pourquoi, et combien de temps",
  topics: {
    account: {
      title: "Ton compte",
      detail:
        "Ton nom, ton fuseau horaire, tes pièces et tes ornements, et un code par navigateur connecté, pour que le jeu te reconnaisse. Ils restent jusqu’à la suppression du compte. Un invité qui n’a rien à perdre est effacé après 30 jours d’absence.",
    },
    email: {
      title: "Ton adresse e-mail, si tu la donnes",
      detail:
        "Elle ne sert qu’à récupérer ton compte, et reste jusqu’à ce que tu la retires. Un code envoyé dure 10 minutes, puis est effacé dans l’heure. Nous notons aussi que tu as été invité à en lier une.",
    },
    play: {
      title: "Parties et chasses",
      detail:
        "Flottes, tirs, horaires et analyses, pour qu’une partie survive à une panne et puisse être revue. Tout le monde peut voir une partie rapide ou publique, et les autres par leur lien. Parties et défis restent pour toujours, sans ton nom une fois ton compte supprimé. Les chasses partent avec le compte.",
    },
    progress: {
      title: "Cote, étoiles et médailles",
      detail:
        "Elles restent avec ton compte. Ton profil montre à tous ton nom, ta cote, tes médailles et tes parties publiques. L’Amiral apprend de tes parties finies, sauf si tu les lui fais oublier.",
    },
    friends: {
      title: "Amis et messages",
      detail:
        "Les personnes ajoutées, retirées ou bloquées, ta dernière phrase de chaque partie et ton choix de les masquer restent avec ton compte. Les invitations et les nouvelles non lues partent après 30 jours.",
    },
    tournaments: {
      title: "Tournois",
      detail:
        "Qui a organisé et participé, sous quels noms, et les résultats. Avec le code, on voit les noms et les résultats, qui restent pour toujours. Si tu supprimes ton compte, tu apparais comme joueur supprimé.",
    },
    bots: {
      title: "Tes bots, si tu en crées",
      detail:
        "Leurs noms, une empreinte de chaque jeton, leurs parties et leurs 25 dernières séries de chaque sorte. Tout le monde voit leurs scores. Ils partent quand tu les supprimes, ou avec ton compte.",
    },
    push: {
      title: "Notifications, si tu les actives",
      detail:
        "L’adresse de notification et la langue de ton navigateur, jusqu’à ce que tu les coupes ou te déconnectes. Chaque notification passe, chiffrée, par le service de l’éditeur de ton navigateur.",
    },
    moderation: {
      title: "Signalements et mesures de l’administration",
      detail:
        "Un signalement est gardé 90 jours, pour que le jeu reste loyal. La personne signalée ne le voit pas. Les mesures prises sur ton compte restent avec lui, et le motif d’une suppression 30 jours. Un journal de ces mesures reste pour toujours, avec l’identifiant de ton profil et sans nom.",
    },
    network: {
      title: "Ton adresse réseau",
      detail:
        "Elle est comptée en mémoire pour freiner les abus, et le jeu ne la journalise pas. Quand tu demandes un code par e-mail, une empreinte d’elle et de l’e-mail est gardée jusqu’à deux heures. Il en va de même pour un essai de connexion à l’administration.",
    },
  },
  mailServer: "Le courrier passe par le serveur de messagerie de l’administration.",
  outbox:
    "Ce serveur écrit chaque e-mail dans un fichier au lieu de l’envoyer. Le fichier reste jusqu’à ce que l’administration l’efface.",
  deleting: "Téléchargement, suppression et sauvegardes",
  deletingDetail:
    "Tu peux télécharger tes données ou supprimer ton compte sur-le-champ, sans rien demander à personne.",
  dailyBackups: (count: number): string =>
    `Ce serveur se sauvegarde chaque jour où il tourne. Les données supprimées restent dans ces sauvegardes jusqu’à leur remplacement, en général sous ${count} jours.`,
  ownBackups: "L’administration peut garder ses propres sauvegardes, aussi longtemps qu’elle le décide.",
  cookiesTitle: "Les cookies",
  cookies: {
    flotilla: "Te connecte dès ta première action. Il dure 400 jours après ta dernière visite.",
    "flotilla-code": "Lie un code envoyé à ce navigateur, pendant 20 minutes.",
    "flotilla-admin": "Connecte l’administration pour 12 heures. Les joueurs ne le reçoivent jamais.",
    "flotilla-bot": "Porte le nouveau jeton d’un bot jusqu’à la page qui le montre, pendant une minute.",
    language: "Ta langue, pour un an, si tu en choisis une.",
    theme: "Clair ou sombre, pour un an, si tu choisis.",
    test: "Vérifie pendant une seconde que les cookies fonctionnent.",
  },
  onDevice:
    "Ton navigateur garde aussi tes réglages, tes parties hors ligne et leurs scores. Ils ne quittent jamais ton appareil.",
};
