import { chanceIn, luckIn } from "../figures.ts";
import type { Messages } from "../messages.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";
import { ship } from "./ships.ts";

const yet = (drawn: boolean): string => `doch ${drawn ? "es blieb beim Unentschieden" : "zum Sieg reichte es nicht"}`;
const first = (who: Who): string => (who === "you" ? "Du" : who === "they" ? "Dein Gegner" : who.name);
const later = (who: Who): string => (who === "you" ? "du" : who === "they" ? "dein Gegner" : who.name);
/** The ending of a verb in the simple past. */
const st = (who: Who): string => (who === "you" ? "st" : "");
const shots = (count: number): string => plural(Math.round(count), { one: "# Schuss", other: "# Schüsse" });
const chance = chanceIn(percent, { under: (least) => `unter ${least}`, over: (most) => `über ${most}` });

export const review: Messages["review"] = {
  name: "Analyse",
  title: (one, other) => `Analyse: ${one} gegen ${other}`,
  verdict: {
    both: (who) => `${first(who)} zielte${st(who)} besser und hatte${st(who)} auch mehr Glück.`,
    split: (aimer, lucky) => `${first(aimer)} zielte${st(aimer)} besser; ${later(lucky)} hatte${st(lucky)} mehr Glück.`,
    aim: (who) => `${first(who)} zielte${st(who)} besser; das Glück war gleich verteilt.`,
    luck: (who) => `Beide zielten gleich gut; ${later(who)} hatte${st(who)} mehr Glück.`,
    aimInVain: (who, drawn) => `${first(who)} zielte${st(who)} besser, ${yet(drawn)}.`,
    luckInVain: (who, drawn) => `${first(who)} hatte${st(who)} mehr Glück, ${yet(drawn)}.`,
    even: "Können und Glück waren gleich verteilt.",
    oneSided: "Kein Vergleich möglich: Eine Seite hat keinen Schuss selbst gewählt.",
  },
  sides: "Können und Glück",
  aim: "Können",
  luck: "Glück",
  faults: "Fehler",
  aimFigure: (aim) => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms: "Können zeigt, wie nah die Wahl am besten Feld lag. Glück sind erzielte minus erwartete Treffer.",
  graph: "Siegchance",
  graphLabel: (name, least, most) =>
    `Siegchance, Schuss für Schuss. ${name}: zwischen ${percent(least)} und ${percent(most)}.`,
  graphNote: "Der Stand nach jedem Schuss, wenn beide Seiten gut weitergespielt hätten.",
  lessons: "Schüsse zum Lernen",
  noLessons: "Nichts zu verbessern: Kein klar besseres Feld wurde ausgelassen.",
  onlyClock: "Schwächer waren nur Schüsse, die die Uhr abgegeben hat.",
  lesson: (number, who, cell) => `Schuss ${number}: ${first(who)} feuerte${st(who)} auf ${cell}`,
  grades: { best: "Optimal", good: "Gut", loose: "Ungenau", mistake: "Fehler", wasted: "Verschenkt" },
  byClock: "Vom Autopiloten",
  steps: "Schuss für Schuss",
  slider: "Schuss",
  start: (shots) => plural(shots, { one: "# Schuss", other: "Alle # Schüsse" }),
  howToRead:
    "Je heller ein Feld, desto eher ein Treffer, soweit man es wissen konnte. Gelbe Ecken zeigen das gewählte Feld, eine weiße Scheibe das wahrscheinlichste.",
  shot: (number, of) => `Schuss ${number} von ${of}`,
  likeliest: (own) => `Mit ${chance(own)} hatte dieses Feld die beste Chance.`,
  likeliestLeft: (own) => `Mit ${chance(own)} war kein Feld außerhalb der Salve besser.`,
  compared: (own, best, bestChance) =>
    `Die Chance lag bei ${chance(own || 0.001)}; das beste Feld, ${best}, hatte ${chance(bestChance)}.`,
  instead: (best, bestChance) => `${best} hatte ${chance(bestChance)}.`,
  planned: "Dafür hat der Schuss die Suche eingegrenzt.",
  empty: {
    diagonal: ({ hit }) =>
      `Das Feld musste leer sein: Es liegt diagonal zum Treffer auf ${hit}, und Schiffe berühren sich nicht.`,
    "would-touch": () => "Das Feld musste leer sein: Ein Schiff dort würde ein schon getroffenes berühren.",
    "no-room": ({ shortest }) =>
      `Das Feld musste leer sein: Kein übriges Schiff passt dorthin, und das kürzeste hatte ${board.shipLength(shortest)}.`,
    "no-layout": () => "Das Feld musste leer sein: Mit einem Schiff dort hätte der Rest der Flotte keinen Platz.",
    sonar: () => "Das Feld musste leer sein: Ein Schiff dort hätte dem Sonar widersprochen.",
  },
  weapons: {
    aims: {
      sonar: (cell) => `Sonar auf ${cell}`,
      row: (row) => `Torpedo durch Zeile ${row}`,
      column: (column) => `Torpedo durch Spalte ${column}`,
      barrage: (cell) => `Sperrfeuer auf ${cell}`,
    },
    used: (aim) => `${aim}.`,
    read: (aim, count) => `${aim}: ${plural(count, { one: "# Schiffsfeld", other: "# Schiffsfelder" })}.`,
    expected: (aim, hits) => `${aim} ließ ${plural(hits, { other: "# Treffer" })} erwarten.`,
    better: (aim) => `${aim} wäre besser gewesen.`,
    betterSaved: "Ein einfacher Schuss wäre besser gewesen und hätte die Ladungen gespart.",
  },
  winningAfter: (name, share) => `Siegchance danach: ${name} ${percent(share)}`,
  hint: (best, share) => `Beste Chance: ${best} mit ${percent(share)}.`,
  coach: {
    title: "Flotten-Coach",
    lead: "Der Profi jagt eine Flotte wieder und wieder, um zu sehen, wie gut sie versteckt war.",
    fleetOf: (who) =>
      who === "you" ? "Deine Flotte" : who === "they" ? "Flotte des Gegners" : `Flotte von ${who.name}`,
    duelFleet: "Die Flotte, die beide jagten",
    test: "Flotte testen",
    lasts: (count) => `Sie hält ${shots(count)} durch`,
    against: (lasts, usual) => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "So lange wie" : `${shots(Math.abs(lead))} ${lead > 0 ? "mehr" : "weniger"} als`;
      return `${gap} eine zufällige Flotte, die ${Math.round(usual)} durchhält.`;
    },
    fallsFirst: (kind) => `${ship("nominative", kind)} sinkt am häufigsten zuerst.`,
    firstShares: "Wie oft jedes Schiff zuerst sank",
    method: (hunts) => plural(hunts, { other: "Der Schnitt aus # Jagden des Profis." }),
    close: "Schließen",
  },
  toMatch: "Zur Partie",
  toGame: "Zurück zur Partie",
  again: "Noch einmal",
  busy: {
    title: "Die Analysten sind beschäftigt",
    detail: "Viele Analysen wurden auf einmal abgerufen. Versuch es in ein paar Sekunden wieder.",
  },
  link: "Link zu diesem Schuss",
  more: "Mehr zu dieser Partie",
  linkCopied: "Link kopiert",
  showOdds: "Chancen als Zahlen zeigen",
};
