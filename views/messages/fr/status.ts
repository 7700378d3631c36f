import type { ShipKind } from "../../../src/engine/board/rules.ts";
import type { Messages } from "../messages.ts";
import { board } from "./board.ts";
import { list, plural } from "./formats.ts";
import { ofName } from "./of-name.ts";

// Every ship's name is masculine, and starts with a consonant.
const ship = (kind: ShipKind): string => board.ships[kind].toLowerCase();
const shots = (count: number): string => plural(count, { one: "# tir", other: "# tirs" });

export const status: Messages["status"] = {
  place: "Place ta flotte",
  placeDetail: (opponent) => `Tu affrontes ${opponent}. Pour valider, appuie sur Prêt.`,
  opponentReady: (opponent) => `${opponent} a fini. Pour valider, appuie sur Prêt.`,
  fleetReady: "Ta flotte est prête",
  waitingFor: (opponent) => `${opponent} place encore ses navires.`,
  bothPlacing: "Les flottes se cachent",
  versus: (one, other) => `${one} contre ${other}`,
  yourTurn: "À toi",
  theirTurn: (name) => `Tour ${ofName(name)}`,
  youFirst: "Le sort te désigne : tu commences.",
  theyFirst: (name) => `Le sort désigne ${name}, qui commence.`,
  youMissed: (cell) => `Tu as raté en ${cell}.`,
  youHit: (cell) => `Tu as touché un navire en ${cell}.`,
  youSank: (kind, cell) => `Tu as coulé son ${ship(kind)} en ${cell}.`,
  youSankInDuel: (kind, cell) => `Tu as coulé le ${ship(kind)} en ${cell}.`,
  youSankJustNow: (kinds) => `Tu as coulé ${list(kinds.map((kind) => `son ${ship(kind)}`))}.`,
  theyMissed: (name, cell) => `${name} a raté en ${cell}.`,
  theyHitYours: (name, kind, cell) => `${name} a touché ton ${ship(kind)} en ${cell}.`,
  theySankYours: (name, kind, cell) => `${name} a coulé ton ${ship(kind)} en ${cell}.`,
  theyHit: (name, cell) => `${name} a touché un navire en ${cell}.`,
  theySank: (name, kind, cell) => `${name} a coulé le ${ship(kind)} en ${cell}.`,
  yourSalvo: (hits, count) => `Tu as touché ${hits} fois sur ${count}.`,
  theirSalvo: (name, hits, count) => `${name} a touché ${hits} fois sur ${count}.`,
  salvoSank: (kinds) => `${kinds.length > 1 ? "Coulés" : "Coulé"} : ${list(kinds.map(ship))}.`,
  yourSalvoTurn: (count) => `À toi : ${shots(count)}`,
  salvoHelp: "Vise, puis appuie sur Feu.",
  round: (number) => `Manche ${number}.`,
  lastShot: (name) => `Tu as coulé la flotte. ${name} a un dernier tir.`,
  youSankFirst: (count) => `Tu as coulé la flotte en premier, en ${shots(count)}.`,
  theySankFirst: (name, count) => `${name} a coulé la flotte en premier, en ${shots(count)}.`,
  won: "Tu as gagné",
  lost: "Tu as perdu",
  winner: (name) => `${name} a gagné`,
  youSankAll: (count) => `Tu as coulé toute sa flotte en ${shots(count)}.`,
  theySankYourFleet: (name, count) => `${name} a coulé ta flotte en ${shots(count)}.`,
  theySankAll: (name, count) => `${name} a coulé l’autre flotte en ${shots(count)}.`,
  byHits: "Décidée aux touches à la fin du tournoi.",
  byRuling: "Tranchée par l’organisation du tournoi.",
  youLeft: "Tu as quitté la partie.",
  theyLeft: (name) => `${name} a quitté la partie.`,
  youAbsent: "Ton absence a trop duré.",
  theyAbsent: (name) => `L’absence ${ofName(name)} a trop duré.`,
  noWinner: {
    sunk: { headline: "Match nul", detail: "Les deux ont coulé la flotte dans la même manche." },
    abandoned: { headline: "Partie abandonnée", detail: "Les deux joueurs sont partis : personne ne gagne." },
    cancelled: { headline: "Annulée", detail: "Cette partie a été annulée avant de commencer." },
    expired: { headline: "Expirée", detail: "L’autre joueur n’est pas venu à temps." },
  },
};
