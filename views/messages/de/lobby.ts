import { literal } from "../../literals.ts";
import type { Messages } from "../messages.ts";
import { duration } from "./formats.ts";

export const lobby: Messages["lobby"] = {
  pace: "Uhren (doppelte Zeit für eine Salve)",
  paces: { quick: "Schnell", standard: "Normal", relaxed: "Gemütlich" },
  paceDetail: ({ placementSeconds, shotSeconds, absenceSeconds }) =>
    `${duration(shotSeconds)} pro Schuss, ${duration(placementSeconds)} zum Aufstellen und bis zu ${duration(absenceSeconds)} Abwesenheit.`,
  codeTitle: "Du hast einen Code?",
  codeLabel: "Raumcode",
  findRoom: "Raum finden",
  codeRefusals: {
    "no-code-given": () => "Gib den Code ein, den du bekommen hast.",
    "code-length": ({ part, length }) => `„${part}“ ist kein Raumcode. Ein Code hat ${length} Buchstaben und Ziffern.`,
    "code-character": ({ part }) => `Kein Raumcode enthält „${part}“. Prüf dieses Zeichen und versuch es noch einmal.`,
    "no-such-room": ({ part }) => `Kein Raum hat den Code ${literal(part)}. Frag noch einmal nach.`,
  },
  noRoomTitle: "Kein Raum gefunden",
  searching: "Gegner gesucht",
  searchingDetail: "Wer als Nächstes kommt, nimmt den anderen Platz.",
  scanning: "Blick zum Horizont",
  scanningDetail: "Lass diese Seite offen.",
  botOffer: "Ruhige See. Lust auf einen Bot?",
  botOfferDetail: "Wähle seine Stufe und leg los, oder warte weiter auf einen Menschen.",
  cancel: "Absagen",
  roomOpen: "Dein Raum ist offen",
  roomOpenDetail: "Die Partie beginnt, sobald jemand beitritt.",
  inviteTitle: "Lade jemanden ein",
  inviteDetail: "Lies den Code vor, schick den Link oder lass das Quadrat scannen.",
  qrCode: "QR-Code mit dem Einladungslink",
  copyLink: "Link kopieren",
  copied: "Link kopiert",
  resultCopied: "Ergebnis kopiert",
  lasts: (minutes) => `Ein ungenutzter Raum schließt nach ${duration(minutes * 60)}.`,
  localOnly:
    "Diese Adresse funktioniert nur auf diesem Computer. Um ein Handy einzuladen, starte Flotilla mit HOST=0.0.0.0.",
  notStarted: "Ein Spieler fehlt noch",
  notStartedDetail: "Du schaust zu. Die Partie erscheint hier, sobald sie beginnt.",
  emptySeat: "Ein Platz ist noch frei",
  invitation: (host) => `${host} lädt dich zu einer Partie ein`,
  invitationDetail: "Versteck fünf Schiffe, feuere Zug um Zug und versenk die andere Flotte zuerst.",
  tenShipsInvitation: "Versteck zehn Schiffe, feuere Zug um Zug und versenk die andere Flotte zuerst.",
  join: "Beitreten",
  seatTaken: "Jemand war schneller, also schaust du zu.",
};
