import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

const shots = (count: number): string => plural(count, { one: "# Schuss", other: "# Schüsse" });
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC");
const toPar = (count: number, par: number): string =>
  count === par ? "genau Par" : `${Math.abs(count - par)} ${count < par ? "unter" : "über"} Par`;
const streak = (count: number): string => plural(count, { one: "Serie: # Tag", other: "Serie: # Tage" });

export const hunts: Messages["hunts"] = {
  shotsFired: shots,
  begin: "Versenk die ganze Flotte mit möglichst wenigen Schüssen.",
  sunkIn: (count) => plural(count, { other: "Versenkt mit # Schuss" }),
  againstPar: (count, par) => {
    if (par === null) return "Der Meister berechnet noch das Par.";
    return count === par ? "Genau Par." : `${shots(Math.abs(count - par))} ${count < par ? "unter" : "über"} Par.`;
  },
  rules:
    "Fünf Schiffe liegen waagerecht oder senkrecht, und keins berührt ein anderes, auch nicht über Eck. Niemand schießt zurück.",
  result: "Dein Ergebnis",
  shots: "Schüsse",
  par: "Par",
  pending: "…",
  terms: "Par ist der Median aus 21 Jagden des Meisters.",
  stillWorking: "Einige Zahlen werden noch berechnet.",
  lookAgain: "Aktualisieren",
  refusals: {
    stale: () => "Die Jagd war schon weiter, der Schuss fiel nicht. So steht es jetzt.",
    "match-over": () => "Diese Jagd ist vorbei.",
  },
  daily: {
    title: "Tagesjagd",
    lead: "Jeden Tag eine versteckte Flotte, für alle dieselbe. Versenk sie mit weniger Schüssen als der Meister, und halte deine Serie.",
    practiceTitle: "Übungsjagd",
    date,
    about: "Jeden Tag eine Flotte, für alle dieselbe. Du hast einen Versuch ohne Uhr und kannst später weitermachen.",
    aboutPractice: "Die Flotte eines früheren Tages, zum Üben. Sie zählt nicht für die Serie.",
    overtaken: "Ein neuer Tag hat begonnen. Diese Jagd zählt für den Tag, an dem du sie begonnen hast.",
    streak,
    spread: "So lief es bei anderen",
    spreadLabel: (hunters, fewest, most) =>
      `${plural(hunters, { one: "# Ergebnis", other: "# Ergebnisse" })}, ${fewest} bis ${shots(most)}`,
    spreadNote: (hunters) =>
      `${plural(hunters, { one: "# Spieler ist", other: "# Spieler sind" })} fertig. Es zählt nur, wer schon vor diesem Tag hier war.`,
    noSpread: "Noch keine Ergebnisse. Es zählt nur, wer schon vor diesem Tag hier war.",
    you: "Du",
    share: "Teile dein Ergebnis",
    copy: "Ergebnis kopieren",
    shareText: (result) =>
      [
        `Flotilla-${result.practice ? "Übungsjagd" : "Tagesjagd"}, ${date(result.day)}`,
        result.par === null ? shots(result.shots) : `${shots(result.shots)} (${toPar(result.shots, result.par)})`,
        result.marks &&
          `${review.aim} ${review.aimFigure(result.marks.aim)} · ${review.luck} ${review.luckFigure(result.marks.luck)}`,
        result.streak > 1 && streak(result.streak),
        result.link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "Um Mitternacht versteckt sich eine neue Flotte.",
    nextInUtc: "Um Mitternacht (UTC) versteckt sich eine neue Flotte.",
    days: "Tage",
    today: "Heute",
    dayState: (count, over, today) => (over ? shots(count) : count > 0 ? "Fortsetzen" : today ? "Spielen" : "Üben"),
    noSuchDay: {
      title: "Keine Jagd an diesem Tag",
      detail: "Es gibt eine für heute und für jeden Tag der letzten zwölf Monate.",
    },
    notOver: {
      title: "Dieser Tag ist noch nicht überall vorbei",
      detail: "Mit seiner Flotte kannst du üben, sobald der Tag auf der ganzen Welt zu Ende ist.",
    },
    toToday: "Heutige Jagd",
  },
  challenge: {
    title: "Fordere Freunde heraus",
    lead: "Versteck eine Flotte und verschick den Link. Wer ihn öffnet, jagt sie in aller Ruhe, und du siehst das Ergebnis.",
    hide: "Flotte verstecken",
    hideOne: "Selbst eine verstecken",
    placing: "Versteck deine Flotte",
    placingDetail: "Drück Bereit für den Link. Danach liegen die Schiffe fest.",
    hidden: "Deine Flotte ist versteckt",
    send: "Schick diesen Link, wem du willst. Er verrät nichts.",
    qrCode: "QR-Code mit dem Link zur Challenge",
    tryIt: "Selbst probieren",
    yourFleet: "Deine versteckte Flotte",
    from: (sender) => (sender === null ? "Eine versteckte Flotte" : `Flotte von ${sender}`),
    hunt: "Challenge",
    about:
      "Du hast einen Versuch ohne Uhr. Deinen Namen und dein Ergebnis sehen der Absender und alle, die fertig werden.",
    aboutOwn: "Das ist deine eigene Flotte, also zählt dein Versuch nicht.",
    toResults: "Zurück zu den Ergebnissen",
    results: "Ergebnisse",
    player: "Spieler",
    master: "Meister (Par)",
    nobody: "Noch hat sie niemand versenkt.",
    more: (count) => plural(count, { one: "# weitere Person ist fertig.", other: "# weitere sind fertig." }),
    sent: "Deine Challenges",
    sentOn: (at, zone) => `Challenge vom ${day(at, zone)}`,
    all: "Alle deine Challenges",
    missing: {
      title: "Diese Challenge gibt es nicht",
      detail: "Dieser Link führt zu keiner versteckten Flotte. Prüf, ob er ganz kopiert wurde.",
    },
  },
  backToResult: "Zurück zum Ergebnis",
};
