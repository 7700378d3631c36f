import type { Messages } from "../messages.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

export const guide: Messages["guide"] = {
  title: "So wird gespielt",
  lead: "Zwei versteckte Flotten, Schuss für Schuss.",
  contents: "Inhalt",
  play: "Jetzt spielen",
  sections: (rules, clocks) => [
    {
      id: "rules",
      title: "Regeln",
      entries: [
        ["1. Versteck deine Flotte", `${words.fleet(rules.size, rules.lengths)} Sie überlappen sich nie.`],
        [
          "2. Feuert abwechselnd",
          "Das Los bestimmt, wer beginnt. Wähle ein Feld, und du erfährst: daneben, Treffer oder versenkt.",
        ],
        [
          "3. Versenk sie alle",
          "Wer zuerst die ganze feindliche Flotte versenkt, gewinnt. Dann werden beide Flotten gezeigt.",
        ],
      ],
    },
    {
      id: "options",
      title: "Optionen",
      entries: [
        [words.noTouch, `${words.noTouchDetail} In der schnellen Partie an.`],
        [
          words.fireAgain,
          `${words.fireAgainDetail} In der schnellen Partie aus. In einem Raum oder offline stellst du beide Optionen selbst ein.`,
        ],
        [
          `Online: ${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
          online.clocksDetail(clocks.absenceSeconds),
        ],
      ],
    },
    {
      id: "variants",
      title: "Andere Spielarten",
      entries: [
        [
          words.variants.skirmish.name,
          `${words.variants.skirmish.detail} Die See hat 8 mal 8 Felder, und die vier Schiffe dürfen sich nicht berühren. Wähle eine Waffe, drücke ein Feld, um ihren Bereich zu sehen, und drücke es noch einmal, um sie einzusetzen.`,
        ],
        ...weaponTerms(weapons),
        [
          words.variants.salvo.name,
          `${words.variants.salvo.detail} Drück auf ein Feld, um es anzuvisieren, und noch einmal, um es freizugeben. Online hast du doppelt so viel Zeit, und bei null wird der Rest für dich gewählt.`,
        ],
        [
          words.variants["ten-ships"].name,
          `${words.variants["ten-ships"].detail} Meist dürfen sich die Schiffe dabei nicht berühren.`,
        ],
        [
          words.variants["fair-duel"].name,
          `${words.variants["fair-duel"].detail} Niemand stellt auf, und bis zum Ende siehst du von der Gegenseite nur die Zahl der Schüsse, Treffer und versenkten Schiffe.`,
        ],
      ],
    },
    { id: "examples", title: "Schritt für Schritt" },
    {
      id: "controls",
      title: "Steuerung",
      entries: [
        [
          "Maus oder Finger",
          "Zieh ein Schiff, um es zu bewegen, und tipp es zweimal an, um es zu drehen. Tipp auf ein feindliches Feld, um zu feuern oder in einer Salve zu zielen.",
        ],
        ["Tasten", "Pfeile bewegen. Enter nimmt auf, setzt ab und feuert. R dreht ein Schiff, und Esc legt es zurück."],
        ["Eingabe", "Ein Feld ist E5. Für ein Schiff nennst du beide Enden, etwa A1-A5."],
      ],
    },
    {
      id: "tips",
      title: "Tipps",
      entries: [
        [
          "Lass die Diagonalen aus",
          "Wenn Schiffe sich nicht berühren dürfen, sind die vier Felder diagonal zu einem Treffer leer.",
        ],
        [
          "Folge der Linie",
          "Zwei Treffer in einer Reihe zeigen, wie das Schiff liegt. Dürfen Schiffe sich berühren, können es auch zwei sein.",
        ],
        [
          "Such im Schachbrettmuster",
          "Wer auf jedes zweite Feld feuert, übersieht kein Schiff, außer denen mit nur einem Feld.",
        ],
        ["Lass größere Lücken", "Sind alle Schiffe mit weniger als drei Feldern versenkt, genügt jedes dritte Feld."],
        [
          "Verrate wenig",
          "Wenn Schiffe sich nicht berühren dürfen, deckt ein sinkendes die freien Felder ringsum auf. Am Rand oder nahe einem anderen Schiff sind es weniger.",
        ],
        ["Wiederhole keine Aufstellung", "Dein Gegner sieht sie am Ende. Mischen lost eine neue aus."],
      ],
    },
    {
      id: "questions",
      title: "Fragen",
      folded: true,
      entries: [
        [
          "Ich habe E5 und E6 getroffen. Wohin jetzt?",
          "E4 oder E7, entlang der Linie. Nie D4 oder F6: Wenn Schiffe sich nicht berühren dürfen, sind beide leer.",
        ],
        [
          "Brauche ich einen Download oder eine E-Mail-Adresse?",
          "Nein. Die Adresse ist freiwillig und holt nur dein Konto zurück.",
        ],
        [
          "Was, wenn ich meine Browserdaten lösche?",
          "Offline-Partien, Spielstand und Einstellungen sind weg. Dein Konto mit Münzen und Partien auch, außer du hast eine E-Mail-Adresse verknüpft.",
        ],
        [
          "Kostet oder bringt eine Partie Münzen?",
          "Nie. Münzen gibt es als Tagesbonus, und du kaufst damit nur Designs.",
        ],
        ["Schummelt der Bot?", "Nein. Er kennt die Regeln und die Ergebnisse seiner Schüsse, aber nie deine Flotte."],
        [
          "Was bewirken die Optionen?",
          "„Schiffe berühren sich nicht“ lässt Wasser um jedes Schiff. Mit „Nach Treffer noch einmal“ bleibst du dran, bis du danebenschießt.",
        ],
        [
          "Wie spielen zwei an einem Handy?",
          "Drück Offline spielen und dann Zwei Spieler. Beim Weitergeben sind beide Meere verdeckt.",
        ],
        [
          "Wie bewege ich ein aufgestelltes Schiff?",
          "Zieh es, oder tipp es an und dann aufs Meer. Das geht, bis du Bereit drückst.",
        ],
      ],
    },
  ],
  legal: "Das ist erlaubt.",
  shot: (cell, outcome) => `${cell}: ${words.marks[outcome]}.`,
  keepsTurn: "Du bleibst dran.",
  passesTurn: "Der Gegner ist dran.",
  examples: {
    marks: {
      section: "examples",
      title: "Daneben, Treffer, versenkt",
      captions: [
        "Ein Wellenring ist offenes Wasser. Gelb umrahmt den letzten Schuss.",
        "Eine Explosion ist Teil eines Schiffs. Von welchem, erfährst du nicht.",
        "Triff jedes Feld eines Schiffs, und es wird genannt und ganz gezeigt.",
      ],
    },
    touching: {
      section: "examples",
      title: "Berühren",
      captions: [
        "Wenn Schiffe sich berühren dürfen, können sie Seite an Seite liegen.",
        "Wenn nicht, ist schon eine Ecke zu nah.",
        "Lass ein Feld Wasser dazwischen.",
      ],
    },
    clearing: {
      section: "examples",
      title: "Freie Felder",
      captions: [
        "Hier berühren sich Schiffe nicht, und du hast eins gefunden.",
        "Es sinkt, und Punkte markieren die Felder ringsum als frei.",
        "An ein freies Feld kannst du keinen Schuss verschwenden.",
      ],
    },
    again: {
      section: "examples",
      title: "Noch einmal feuern",
      captions: [
        "Mit dieser Option bleibst du nach einem Treffer dran.",
        "Nach dem Versenken auch.",
        "Erst ein Fehlschuss beendet den Zug.",
      ],
    },
    skirmish: {
      section: "variants",
      title: "Waffen",
      captions: [
        "Das Sonar zählt die Schiffsfelder in seinem Quadrat, und du bleibst am Zug.",
        "Ein Torpedo läuft Zeile 4 entlang, bis er trifft. Die Zahl des Sonars sinkt mit jedem Treffer.",
        "Ein Sperrfeuer trifft C4 und die offenen Felder daneben.",
      ],
    },
    salvo: {
      section: "variants",
      title: "Eine Salve",
      captions: [
        "Mit zwei übrigen Schiffen feuerst du zwei Schüsse zugleich.",
        "Beide schlagen ein, bevor Felder frei werden, also geht der zweite daneben.",
        "Jedes Ergebnis erscheint auf seinem Feld.",
      ],
    },
    finishing: {
      section: "examples",
      title: "Ein Schiff erledigen",
      captions: [
        "Nach einem Treffer geht das Schiff oben, unten, links oder rechts weiter.",
        "Probier eine Seite.",
        "Probier eine andere. Zwei Treffer ergeben die Linie.",
        "Folge ihr bis zum Fehlschuss auf C5, und probier dann das andere Ende.",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "Das Schachbrett",
      captions: [
        "Feuere auf jedes zweite Feld.",
        "In der klassischen Flotte belegt selbst das kürzeste Schiff zwei Felder, also passt keins zwischen deine Schüsse.",
        "Das halbe Meer genügt, um jedes Schiff zu finden.",
      ],
    },
  },
};
