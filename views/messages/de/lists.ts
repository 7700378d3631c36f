import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

const reasons: Record<MatchResult["reason"], readonly [won: string, otherwise: string]> = {
  sunk: ["Du hast die Flotte versenkt", "Deine Flotte wurde versenkt"],
  left: ["Der Gegner hat aufgegeben", "Du hast aufgegeben"],
  absent: ["Der Gegner war zu lange weg", "Du warst zu lange weg"],
  hits: ["Nach Treffern entschieden", "Nach Treffern entschieden"],
  ruling: ["Von der Leitung entschieden", "Von der Leitung entschieden"],
  abandoned: ["", "Beide sind gegangen"],
  cancelled: ["", "Abgesagt"],
  expired: ["", "Abgelaufen"],
};

export const lists: Messages["lists"] = {
  live: "Live-Partien",
  battles: (count) => plural(count, { one: "# Gefecht läuft.", other: "# Gefechte laufen." }),
  closestShown: (count) => plural(count, { one: "Das ist das knappste.", other: "Das sind die # knappsten." }),
  watchers: (count) => plural(count, { other: "# Zuschauer" }),
  sunk: (count) => plural(count, { other: "# versenkt" }),
  watch: "Zuschauen",
  allLive: "Live zuschauen",
  nothingLive: "Gerade läuft kein öffentliches Gefecht.",
  calm: "Gerade herrscht Flaute",
  calmDetail: "Das nächste öffentliche Gefecht erscheint hier von selbst. Oder starte eins.",
  replayOf: (one, other) => `Wiederholung: ${one} gegen ${other}`,
  spectators: "Zuschauer",
  listed: "Unter Live-Partien zeigen",
  listedDetail: "Alle können sie finden und zuschauen. Sonst nur, wer den Link hat.",
  mine: "Meine Partien",
  allMine: "Alle meine Partien",
  noneYet: "Noch keine Partien",
  noneYetDetail: "Jede deiner Online-Partien bleibt hier, zum Ansehen Schuss für Schuss.",
  wins: "Siege",
  losses: "Verloren",
  best: "Bestwert",
  streak: "Serie",
  number: (count) => plural(count, { other: "#" }),
  shots: (count) => plural(count, { one: "# Schuss", other: "# Schüsse" }),
  results: { won: "Sieg", lost: "Verloren", none: "Kein Sieger" },
  reason: (reason, won) => reasons[reason][won ? 0 : 1],
  duelReasons: {
    won: "Du hast die Flotte zuerst versenkt",
    lost: "Der Gegner hat die Flotte zuerst versenkt",
    none: "Beide in derselben Runde fertig",
  },
  day,
  replay: "Ansehen",
  pages: "Seiten",
  older: "Ältere Partien",
  newest: "Zurück zu den neuesten",
};
