import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { ofName } from "./of-name.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

const shots = (count: number): string => plural(count, { one: "# tir", other: "# tirs" });
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC");
const toPar = (count: number, par: number): string =>
  count === par ? "dans le par" : `${signed(count - par)} sur le par`;
const streak = (count: number): string => plural(count, { one: "Série : # jour", other: "Série : # jours" });

export const hunts: Messages["hunts"] = {
  shotsFired: shots,
  begin: "Coule toute la flotte en un minimum de tirs.",
  sunkIn: (count) => `Coulée en ${shots(count)}`,
  againstPar: (count, par) => {
    if (par === null) return "Le Maître calcule encore le par.";
    return count === par
      ? "Pile dans le par."
      : `${shots(Math.abs(count - par))} ${count < par ? "sous le" : "au-dessus du"} par.`;
  },
  rules: "Cinq navires sont à l’horizontale ou à la verticale, sans contact, même par un coin. Personne ne riposte.",
  result: "Ton résultat",
  shots: "Tirs",
  par: "Par",
  pending: "…",
  terms: "Le par est la médiane de 21 chasses du Maître.",
  stillWorking: "Certains chiffres sont encore en cours de calcul.",
  lookAgain: "Actualiser",
  refusals: {
    stale: () => "La chasse avait avancé : ce tir n’est pas parti. Voici la mer.",
    "match-over": () => "Cette chasse est terminée.",
  },
  daily: {
    title: "Chasse du jour",
    lead: "Une flotte cachée par jour, la même pour tous. Coule-la en moins de tirs que le Maître, et prolonge ta série.",
    practiceTitle: "Entraînement",
    date,
    about: "Une flotte par jour, la même pour tous. Tu as un seul essai, sans chrono, et tu peux finir plus tard.",
    aboutPractice: "La flotte d’un jour passé, pour t’entraîner. Elle ne compte pas dans ta série.",
    overtaken: "Un nouveau jour a commencé. Cette chasse compte pour le jour où tu l’as lancée.",
    streak,
    spread: "Les scores des autres",
    spreadLabel: (hunters, fewest, most) =>
      `${plural(hunters, { one: "# score", other: "# scores" })}, de ${fewest} à ${shots(most)}`,
    spreadNote: (hunters) =>
      `${plural(hunters, { one: "# joueur a", other: "# joueurs ont" })} terminé. Seuls comptent ceux qui étaient là avant ce jour.`,
    noSpread: "Pas encore de score. Seuls comptent les joueurs qui étaient là avant ce jour.",
    you: "Toi",
    share: "Partage ton résultat",
    copy: "Copier le résultat",
    shareText: (result) =>
      [
        `Flotilla, chasse ${result.practice ? "d’entraînement" : "du jour"}, ${date(result.day)}`,
        result.par === null ? shots(result.shots) : `${shots(result.shots)} (${toPar(result.shots, result.par)})`,
        result.marks &&
          `${review.aim} ${review.aimFigure(result.marks.aim)} · ${review.luck} ${review.luckFigure(result.marks.luck)}`,
        result.streak > 1 && streak(result.streak),
        result.link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "Une nouvelle flotte se cache à minuit.",
    nextInUtc: "Une nouvelle flotte se cache à minuit (UTC).",
    days: "Jours",
    today: "Aujourd’hui",
    dayState: (count, over, today) => (over ? shots(count) : count > 0 ? "Finir" : today ? "Jouer" : "S’entraîner"),
    noSuchDay: {
      title: "Pas de chasse ce jour-là",
      detail: "Il y en a une pour aujourd’hui, et pour chaque jour de l’année écoulée.",
    },
    notOver: {
      title: "Ce jour n’est pas encore fini partout",
      detail: "Sa flotte s’ouvre à l’entraînement une fois la journée finie dans le monde entier.",
    },
    toToday: "Chasse du jour",
  },
  challenge: {
    title: "Défie un ami",
    lead: "Cache une flotte et envoie son lien. Qui l’ouvre la chasse à son rythme, et tu vois son score.",
    hide: "Cacher une flotte",
    hideOne: "Défier en retour",
    placing: "Cache ta flotte",
    placingDetail: "Appuie sur Prêt pour avoir le lien. Ensuite, plus rien ne bouge.",
    hidden: "Ta flotte est cachée",
    send: "Envoie ce lien à qui tu veux. Il ne dévoile rien.",
    qrCode: "Code QR du lien du défi",
    tryIt: "Essaie toi-même",
    yourFleet: "Ta flotte cachée",
    from: (sender) => (sender === null ? "Une flotte cachée" : `La flotte ${ofName(sender)}`),
    hunt: "Défi",
    about:
      "Tu as un seul essai, sans chrono. Ton nom et ton score sont montrés à qui a lancé le défi, et à ceux qui le terminent.",
    aboutOwn: "C’est ta propre flotte : ton essai ne compte pas.",
    toResults: "Retour aux résultats",
    results: "Résultats",
    player: "Joueur",
    master: "Maître (par)",
    nobody: "Personne ne l’a encore coulée.",
    more: (count) => plural(count, { one: "# autre a terminé.", other: "# autres ont terminé." }),
    sent: "Tes défis",
    sentOn: (at, zone) => `Défi du ${day(at, zone)}`,
    all: "Tous tes défis",
    missing: {
      title: "Défi introuvable",
      detail: "Ce lien ne mène à aucune flotte cachée. Vérifie qu’il a été copié en entier.",
    },
  },
  backToResult: "Retour à ton résultat",
};
