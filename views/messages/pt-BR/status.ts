import type { ShipKind } from "../../../src/engine/board/rules.ts";
import type { Messages } from "../messages.ts";
import { board } from "./board.ts";
import { list, plural } from "./formats.ts";

// Every ship's name is masculine.
const ship = (kind: ShipKind): string => board.ships[kind].toLowerCase();
const shots = (count: number): string => plural(count, { one: "# tiro", other: "# tiros" });

export const status: Messages["status"] = {
  place: "Arme sua frota",
  placeDetail: (opponent) => `Você enfrenta ${opponent}. Ao terminar, aperte Pronto.`,
  opponentReady: (opponent) => `${opponent} já terminou. Falta você: aperte Pronto.`,
  fleetReady: "Frota pronta",
  waitingFor: (opponent) => `${opponent} ainda está posicionando.`,
  bothPlacing: "Escondendo as frotas",
  versus: (one, other) => `${one} contra ${other}`,
  yourTurn: "Sua vez",
  theirTurn: (name) => `Vez de ${name}`,
  youFirst: "Você ganhou o sorteio e atira primeiro.",
  theyFirst: (name) => `${name} ganhou o sorteio e atira primeiro.`,
  youMissed: (cell) => `Você errou em ${cell}.`,
  youHit: (cell) => `Você acertou um navio em ${cell}.`,
  youSank: (kind, cell) => `Você afundou o ${ship(kind)} inimigo em ${cell}.`,
  youSankInDuel: (kind, cell) => `Você afundou o ${ship(kind)} em ${cell}.`,
  youSankJustNow: (kinds) => `Você afundou ${list(kinds.map((kind) => `o ${ship(kind)}`))}.`,
  theyMissed: (name, cell) => `${name} errou em ${cell}.`,
  theyHitYours: (name, kind, cell) => `${name} acertou seu ${ship(kind)} em ${cell}.`,
  theySankYours: (name, kind, cell) => `${name} afundou seu ${ship(kind)} em ${cell}.`,
  theyHit: (name, cell) => `${name} acertou um navio em ${cell}.`,
  theySank: (name, kind, cell) => `${name} afundou o ${ship(kind)} em ${cell}.`,
  yourSalvo: (hits, count) => `Você acertou ${hits} de ${count}.`,
  theirSalvo: (name, hits, count) => `${name} acertou ${hits} de ${count}.`,
  salvoSank: (kinds) => `${kinds.length > 1 ? "Afundados" : "Afundado"}: ${list(kinds.map(ship))}.`,
  yourSalvoTurn: (count) => `Sua vez: ${shots(count)}`,
  salvoHelp: "Mire e aperte Fogo.",
  round: (number) => `Rodada ${number}.`,
  lastShot: (name) => `Você afundou a frota. ${name} tem um último tiro.`,
  youSankFirst: (count) => `Você afundou a frota primeiro, com ${shots(count)}.`,
  theySankFirst: (name, count) => `${name} afundou a frota primeiro, com ${shots(count)}.`,
  won: "Você venceu",
  lost: "Você perdeu",
  winner: (name) => `${name} venceu`,
  youSankAll: (count) => `Você afundou toda a frota inimiga com ${shots(count)}.`,
  theySankYourFleet: (name, count) => `${name} afundou sua frota com ${shots(count)}.`,
  theySankAll: (name, count) => `${name} afundou a outra frota com ${shots(count)}.`,
  byHits: "Decidida por acertos no fim do torneio.",
  byRuling: "Decidida por quem organiza o torneio.",
  youLeft: "Você saiu da partida.",
  theyLeft: (name) => `${name} saiu da partida.`,
  youAbsent: "Você ficou ausente por tempo demais.",
  theyAbsent: (name) => `${name} ficou ausente por tempo demais.`,
  noWinner: {
    sunk: { headline: "Empate", detail: "Os dois afundaram a frota na mesma rodada." },
    abandoned: { headline: "Partida abandonada", detail: "Os dois foram embora, então ninguém venceu." },
    cancelled: { headline: "Cancelada", detail: "Esta partida foi cancelada antes de começar." },
    expired: { headline: "Expirada", detail: "O outro jogador não chegou a tempo." },
  },
};
