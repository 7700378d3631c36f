import type { Messages } from "../messages.ts";
import { board } from "./board.ts";
import { list, plural } from "./formats.ts";
import { ship } from "./ships.ts";

const withShots = (count: number): string => plural(count, { one: "mit # Schuss", other: "mit # Schüssen" });

export const status: Messages["status"] = {
  place: "Flotte aufstellen",
  placeDetail: (opponent) => `Gegen ${opponent}. Fertig? Drück Bereit.`,
  opponentReady: (opponent) => `${opponent} ist so weit. Du auch? Drück Bereit.`,
  fleetReady: "Flotte bereit",
  waitingFor: (opponent) => `${opponent} stellt noch auf.`,
  bothPlacing: "Beide stellen auf",
  versus: (one, other) => `${one} gegen ${other}`,
  yourTurn: "Du bist dran",
  theirTurn: (name) => `${name} zielt`,
  youFirst: "Das Los fiel auf dich. Du beginnst.",
  theyFirst: (name) => `Das Los entschied: ${name} beginnt.`,
  youMissed: (cell) => `Dein Schuss auf ${cell} ging daneben.`,
  youHit: (cell) => `Du hast auf ${cell} ein Schiff getroffen.`,
  youSank: (kind, cell) => `Du hast auf ${cell} ${ship("accusative", kind)} versenkt.`,
  youSankInDuel: (kind, cell) => `Du hast auf ${cell} ${ship("accusative", kind)} versenkt.`,
  youSankJustNow: (kind) => `${board.ships[kind]} versenkt!`,
  theyMissed: (name, cell) => `${name} schoss auf ${cell} daneben.`,
  theyHitYours: (name, kind, cell) => `${name} traf ${ship("yours", kind)} auf ${cell}.`,
  theySankYours: (name, kind, cell) => `${name} versenkte ${ship("yours", kind)} auf ${cell}.`,
  theyHit: (name, cell) => `${name} traf ein Schiff auf ${cell}.`,
  theySank: (name, kind, cell) => `${name} versenkte ${ship("accusative", kind)} auf ${cell}.`,
  yourSalvo: (hits, count) => `Du hast mit ${hits} von ${count} getroffen.`,
  theirSalvo: (name, hits, count) => `${name} traf mit ${hits} von ${count}.`,
  salvoSank: (kinds) => `Versenkt: ${list(kinds.map((kind) => board.ships[kind]))}.`,
  yourSalvoTurn: (count) => plural(count, { one: "Dein Zug: # Schuss", other: "Dein Zug: # Schüsse" }),
  round: (number) => `Runde ${number}.`,
  lastShot: (name) => `Flotte versenkt! ${name} hat einen letzten Schuss.`,
  youSankFirst: (count) => `Du hast die Flotte zuerst versenkt, ${withShots(count)}.`,
  theySankFirst: (name, count) => `${name} versenkte die Flotte zuerst, ${withShots(count)}.`,
  won: "Du hast gewonnen",
  lost: "Du hast verloren",
  winner: (name) => `${name} siegt`,
  youSankAll: (count) => `Du hast die ganze Flotte ${withShots(count)} versenkt.`,
  theySankYourFleet: (name, count) => `${name} versenkte deine Flotte ${withShots(count)}.`,
  theySankAll: (name, count) => `${name} versenkte die andere Flotte ${withShots(count)}.`,
  youLeft: "Du hast aufgegeben.",
  theyLeft: (name) => `${name} hat aufgegeben.`,
  youAbsent: "Du warst zu lange weg.",
  theyAbsent: (name) => `${name} war zu lange weg.`,
  noWinner: {
    sunk: { headline: "Unentschieden", detail: "Beide versenkten die Flotte in derselben Runde." },
    abandoned: { headline: "Partie verlassen", detail: "Beide sind gegangen, also hat niemand gewonnen." },
    cancelled: { headline: "Abgesagt", detail: "Diese Partie wurde vor dem Start abgesagt." },
    expired: { headline: "Abgelaufen", detail: "Der andere Spieler kam nicht rechtzeitig." },
  },
};
