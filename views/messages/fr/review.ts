import { chanceIn, luckIn } from "../figures.ts";
import type { Messages } from "../messages.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";
import { ofName } from "./of-name.ts";

/** The subject with its auxiliary, at the start of a sentence and further in. */
const yet = (drawn: boolean): string => `mais ${drawn ? "c’est un match nul" : "cela n’a pas suffi"}`;
const has = (who: Who): string => (who === "you" ? "Tu as" : who === "they" ? "L’adversaire a" : `${who.name} a`);
const hasLater = (who: Who): string => (typeof who === "string" ? has(who).toLowerCase() : has(who));
const shots = (count: number): string => plural(Math.round(count), { one: "# tir", other: "# tirs" });
const chance = chanceIn(percent, { under: (least) => `moins de ${least}`, over: (most) => `plus de ${most}` });

export const review: Messages["review"] = {
  name: "Analyse",
  title: (one, other) => `Analyse : ${one} contre ${other}`,
  verdict: {
    both: (who) => `${has(who)} mieux visé, et eu plus de chance aussi.`,
    split: (aimer, lucky) => `${has(aimer)} mieux visé ; ${hasLater(lucky)} eu plus de chance.`,
    aim: (who) => `${has(who)} mieux visé ; la chance était égale.`,
    luck: (who) => `La visée était égale ; ${hasLater(who)} eu plus de chance.`,
    aimInVain: (who, drawn) => `${has(who)} mieux visé, ${yet(drawn)}.`,
    luckInVain: (who, drawn) => `${has(who)} eu plus de chance, ${yet(drawn)}.`,
    even: "Égalité en visée comme en chance.",
    oneSided: "Pas de visée à comparer : un camp n’a choisi aucun tir lui-même.",
  },
  sides: "Visée et chance",
  aim: "Visée",
  luck: "Chance",
  faults: "Erreurs",
  aimFigure: (aim) => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms:
    "La visée dit à quel point les choix approchaient le meilleur. La chance, ce sont les tirs au but obtenus, moins ceux attendus.",
  graph: "Chances de victoire",
  graphLabel: (name, least, most) =>
    `Chances de victoire, tir par tir. ${name} : entre ${percent(least)} et ${percent(most)}.`,
  graphNote: "Après chaque tir, si les deux camps avaient continué à bien jouer.",
  lessons: "Des tirs à retenir",
  noLessons: "Rien à corriger : aucune case nettement meilleure n’a été négligée.",
  onlyClock: "Seuls des tirs faits par l’horloge laissaient à désirer.",
  lesson: (number, who, cell) => `Tir ${number} : ${hasLater(who)} tiré en ${cell}`,
  grades: { best: "Parfait", good: "Bon", loose: "Imprécis", mistake: "Erreur", wasted: "Gâché" },
  byClock: "Par le chrono",
  steps: "Tir par tir",
  slider: "Tir",
  start: (shots) => plural(shots, { one: "# tir à revoir", other: "# tirs à revoir" }),
  howToRead:
    "Plus une case est claire, plus le tir avait de chances de toucher, d’après ce que savait le tireur. Les coins jaunes marquent la case choisie, et un disque blanc la plus probable.",
  shot: (number, of) => `Tir ${number} sur ${of}`,
  likeliest: (own) => `Avec ${chance(own)}, aucune case n’était plus probable.`,
  likeliestLeft: (own) => `Avec ${chance(own)}, aucune case hors de la salve n’était plus probable.`,
  compared: (own, best, bestChance) =>
    `Cette case avait ${chance(own || 0.001)} ; la plus probable, ${best}, avait ${chance(bestChance)}.`,
  instead: (best, bestChance) => `${best} avait ${chance(bestChance)}.`,
  planned: "En revanche, ce tir resserrait la recherche.",
  empty: {
    diagonal: ({ hit }) =>
      `Elle était forcément vide : elle est en diagonale de ${hit}, touchée, et les navires sont sans contact.`,
    "would-touch": () => "Elle était forcément vide : un navire y serait en contact avec un autre, déjà touché.",
    "no-room": ({ shortest }) =>
      `Elle était forcément vide : aucun navire à flot n’y tient, et le plus court faisait ${board.shipLength(shortest)}.`,
    "no-layout": () => "Elle était forcément vide : avec un navire là, le reste de la flotte ne tiendrait pas.",
    sonar: () => "Elle était forcément vide : un navire là contredirait le sonar.",
  },
  weapons: {
    aims: {
      sonar: (cell) => `Sonar en ${cell}`,
      row: (row) => `Torpille sur la ligne ${row}`,
      column: (column) => `Torpille sur la colonne ${column}`,
      barrage: (cell) => `Barrage en ${cell}`,
    },
    used: (aim) => `${aim}.`,
    read: (aim, count) => `${aim} : ${plural(count, { one: "# case de navire", other: "# cases de navire" })}.`,
    expected: (aim, hits) =>
      `${aim} : on pouvait espérer ${plural(hits, { one: "# coup au but", other: "# coups au but" })}.`,
    better: (aim) => `${aim} aurait été un meilleur choix.`,
    betterSaved: "Un tir simple aurait mieux valu, et aurait gardé les charges.",
  },
  winningAfter: (name, share) => `Chances de victoire ensuite : ${name} ${percent(share)}`,
  hint: (best, share) => `La plus probable : ${best} (${percent(share)}).`,
  coach: {
    title: "Coach de placement",
    lead: "Le Professionnel chasse une flotte encore et encore, pour voir si elle était bien cachée.",
    fleetOf: (who) =>
      who === "you" ? "Ta flotte" : who === "they" ? "La flotte adverse" : `La flotte ${ofName(who.name)}`,
    duelFleet: "La flotte traquée par les deux",
    test: "Tester cette flotte",
    lasts: (count) => `Elle tient ${shots(count)}`,
    against: (lasts, usual) => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "autant" : `${shots(Math.abs(lead))} de ${lead > 0 ? "plus" : "moins"}`;
      return `C’est ${gap} qu’une flotte au hasard, qui en tient ${Math.round(usual)}.`;
    },
    fallsFirst: (kind) => `Le ${board.ships[kind].toLowerCase()} tombe le plus souvent en premier.`,
    firstShares: "Combien de fois chaque navire a coulé en premier",
    method: (hunts) => plural(hunts, { other: "Moyenne de # chasses du Professionnel." }),
    close: "Fermer",
  },
  toMatch: "Aller à la partie",
  toGame: "Retour à la partie",
  again: "Réessayer",
  busy: {
    title: "Les analystes sont occupés",
    detail: "Beaucoup d’analyses ont été demandées d’un coup. Réessaie dans quelques secondes.",
  },
  link: "Lien vers ce tir",
  more: "Autour de cette partie",
  linkCopied: "Lien copié",
  showOdds: "Afficher les chances en chiffres",
};
