import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

const turns = (count: number): string => plural(count, { one: "# Zug", other: "# Zügen" });

export const weapons: Messages["weapons"] = {
  label: "Waffe",
  names: { shot: "Schuss", sonar: "Sonar", torpedo: "Torpedo", barrage: "Sperrfeuer" },
  details: {
    shot: "Ein Fehlschuss bringt eine Ladung.",
    sonar: "Zählt heile Schiffsfelder in 3×3 Feldern. Du bleibst am Zug.",
    torpedo: "Läuft eine Zeile oder Spalte entlang, bis er ein Schiff trifft.",
    barrage: "Feuert auf ein Feld und seine vier Nachbarn.",
  },
  along: { row: "Die Zeile entlang", column: "Die Spalte hinab" },
  secondSide: "Wer nicht beginnt, bekommt eine Ladung.",
  confirm: "Zum Bestätigen noch einmal drücken.",
  charges: (count) => plural(count, { one: "# Ladung", other: "# Ladungen" }),
  reading: (cell, count) => `Sonar auf ${cell}: ${plural(count, { one: "# Schiffsfeld", other: "# Schiffsfelder" })}.`,
  used: (name, detail) => `${name}: ${detail}`,
  foundNothing: "kein Schiff auf seiner Bahn.",
  opponent: "Gegner",
  loggedSonar: (name, count) => `${name}: Sonar, ${count}`,
  youSankAll: (count) => `Du hast die ganze Flotte in ${turns(count)} versenkt.`,
  theySankAll: (name, count) => `${name} versenkte die ganze Flotte in ${turns(count)}.`,
};
