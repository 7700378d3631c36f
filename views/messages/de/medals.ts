import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const medals: Messages["medals"] = {
  all: {
    "first-win": { name: "Erster Sieg", how: "Versenk eine ganze Flotte." },
    "ten-wins": { name: "Seefest", how: "Versenk zehn Flotten." },
    "fifty-wins": { name: "Seewolf", how: "Versenk fünfzig Flotten." },
    streak: { name: "Rückenwind", how: "Gewinn fünf Partien in Folge." },
    friendly: { name: "Bordkameraden", how: "Spiel eine Partie mit einem Freund zu Ende." },
    stranger: { name: "Hohe See", how: "Gewinn eine schnelle Partie." },
    unscathed: { name: "Alle wohlauf", how: "Gewinn, ohne ein Schiff zu verlieren." },
    comeback: { name: "Gezeitenwechsel", how: "Gewinn nach drei Schiffen Rückstand." },
    "close-call": { name: "Letzte Planke", how: "Gewinn mit nur einem heilen Feld deiner Flotte." },
    "lucky-start": { name: "Glücksstart", how: "Triff mit dem ersten Schuss." },
    sharpshooter: {
      name: "Zielsicher",
      how: "Gewinn auf dem großen Meer mit höchstens 30 Schüssen, außerhalb der Reise.",
    },
    "on-a-roll": { name: "Dauerfeuer", how: "Triff siebenmal in Folge." },
    double: { name: "Doppelschlag", how: "Versenk zwei Schiffe auf einen Schlag." },
    torpedo: { name: "Schnurgerade", how: "Versenk ein Schiff mit einem Torpedo." },
    "all-rounder": { name: "Multitalent", how: "Gewinn eine Partie in jeder Spielart." },
    master: { name: "Meisterstück", how: "Besieg den Meister-Bot." },
    admiral: { name: "Undurchschaubar", how: "Besieg den Admiralin-Bot." },
    "first-sea": { name: "Freies Fahrwasser", how: "Gewinn die ersten vier Inseln der Reise." },
    voyage: { name: "Land in Sicht", how: "Gewinn alle zwölf Inseln." },
    "all-stars": { name: "Sternenhimmel", how: "Hol alle 36 Sterne." },
  },
  title: "Medaillen",
  lead: "Jede zu Ende gespielte Online-Partie kann eine bringen. Sie kosten und bringen keine Münzen.",
  held: (count, of) => `${count} von ${of}`,
  newMedals: (count) => plural(count, { one: "Eine neue Medaille", other: "# neue Medaillen" }),
  notYet: "Noch nicht verdient.",
  prize: (prize) => `Belohnung: ${prize}`,
  earn: "Verdienen",
};
