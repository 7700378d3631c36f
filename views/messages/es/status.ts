import type { ShipKind } from "../../../src/engine/board/rules.ts";
import type { Messages } from "../messages.ts";
import { board } from "./board.ts";
import { list, plural } from "./formats.ts";

// Every ship's name is masculine.
const ship = (kind: ShipKind): string => board.ships[kind].toLowerCase();
const shots = (count: number): string => plural(count, { one: "# disparo", other: "# disparos" });

export const status: Messages["status"] = {
  place: "Coloca tu flota",
  placeDetail: (opponent) => `Tu rival es ${opponent}. Pulsa Listo cuando acabes.`,
  opponentReady: (opponent) => `${opponent} ya terminó. Pulsa Listo cuando acabes.`,
  fleetReady: "Tu flota está lista",
  waitingFor: (opponent) => `${opponent} sigue colocando.`,
  bothPlacing: "Escondiendo las flotas",
  versus: (one, other) => `${one} contra ${other}`,
  yourTurn: "Te toca",
  theirTurn: (name) => `Turno de ${name}`,
  youFirst: "Ganaste el sorteo y disparas primero.",
  theyFirst: (name) => `${name} ganó el sorteo y dispara primero.`,
  youMissed: (cell) => `Fallaste en ${cell}.`,
  youHit: (cell) => `Tocaste un barco en ${cell}.`,
  youSank: (kind, cell) => `Hundiste su ${ship(kind)} en ${cell}.`,
  youSankInDuel: (kind, cell) => `Hundiste el ${ship(kind)} en ${cell}.`,
  youSankJustNow: (kinds) => `Hundiste ${list(kinds.map((kind) => `su ${ship(kind)}`))}.`,
  theyMissed: (name, cell) => `${name} falló en ${cell}.`,
  theyHitYours: (name, kind, cell) => `${name} tocó tu ${ship(kind)} en ${cell}.`,
  theySankYours: (name, kind, cell) => `${name} hundió tu ${ship(kind)} en ${cell}.`,
  theyHit: (name, cell) => `${name} tocó un barco en ${cell}.`,
  theySank: (name, kind, cell) => `${name} hundió el ${ship(kind)} en ${cell}.`,
  yourSalvo: (hits, count) => `Acertaste ${hits} de ${count}.`,
  theirSalvo: (name, hits, count) => `${name} acertó ${hits} de ${count}.`,
  salvoSank: (kinds) => `${kinds.length > 1 ? "Hundidos" : "Hundido"}: ${list(kinds.map(ship))}.`,
  yourSalvoTurn: (count) => `Te toca: ${shots(count)}`,
  salvoHelp: "Apunta y pulsa Fuego.",
  round: (number) => `Ronda ${number}.`,
  lastShot: (name) => `Hundiste la flota. A ${name} le queda un disparo.`,
  youSankFirst: (count) => `Hundiste la flota primero, con ${shots(count)}.`,
  theySankFirst: (name, count) => `${name} hundió la flota primero, con ${shots(count)}.`,
  won: "Has ganado",
  lost: "Has perdido",
  winner: (name) => `Gana ${name}`,
  youSankAll: (count) => `Hundiste toda su flota con ${shots(count)}.`,
  theySankYourFleet: (name, count) => `${name} hundió tu flota con ${shots(count)}.`,
  theySankAll: (name, count) => `${name} hundió la otra flota con ${shots(count)}.`,
  byHits: "Decidida por impactos al terminar el torneo.",
  byRuling: "Decidida por quien organiza el torneo.",
  youLeft: "Abandonaste la partida.",
  theyLeft: (name) => `${name} abandonó la partida.`,
  youAbsent: "Te ausentaste demasiado tiempo.",
  theyAbsent: (name) => `${name} se ausentó demasiado tiempo.`,
  noWinner: {
    sunk: { headline: "Empate", detail: "Ambos hundieron la flota en la misma ronda." },
    abandoned: { headline: "Partida abandonada", detail: "Los dos jugadores se fueron, así que nadie gana." },
    cancelled: { headline: "Cancelada", detail: "Esta partida se canceló antes de empezar." },
    expired: { headline: "Caducada", detail: "El otro jugador no llegó a tiempo." },
  },
};
