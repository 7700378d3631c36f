import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

const cells = (count: number): string => plural(count, { one: "# Schiffsfeld", other: "# Schiffsfelder" });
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
  reading: (cell, count) => `Sonar auf ${cell}: ${cells(count)}.`,
  theirReading: (name, cell, count) => `${name} ortete auf ${cell} ${cells(count)}.`,
  used: (name, detail) => `${name}: ${detail}`,
  launched: (name, detail) => `${name}! ${detail}`,
  foundNothing: "Kein Schiff lag auf seiner Bahn.",
  opponent: "Gegner",
  loggedSonar: (name, count) => `${name}: ${count} geortet`,
  youSankAll: (count) => `Du hast die ganze Flotte in ${turns(count)} versenkt.`,
  theySankYourFleet: (name, count) => `${name} versenkte deine Flotte in ${turns(count)}.`,
  theySankAll: (name, count) => `${name} versenkte die ganze Flotte in ${turns(count)}.`,
};
