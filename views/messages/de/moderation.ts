import type { Messages } from "../messages.ts";
import { timeToWait } from "./time-formats.ts";

export const moderation: Messages["moderation"] = {
  title: "Melden oder blockieren",
  reason: "Was stimmt nicht?",
  reasons: {
    name: { label: "Der Name", detail: "Er ist anstößig oder gibt sich als jemand anderes aus." },
    cheating: { label: "Betrug", detail: "Partien oder Wertung wirken abgesprochen." },
    stalling: { label: "Zeitspiel", detail: "Die Uhr läuft absichtlich ab." },
  },
  report: "Melden",
  reported: "Gemeldet. Der Betreiber sieht es sich an.",
  block: "Blockieren",
  blockDetail:
    "Wen du blockierst, triffst du in keiner schnellen Partie mehr. Die Person kann dich weder einladen noch ansprechen und erfährt nichts davon.",
  blocked: "Blockiert. Du kannst das in deinem Konto zurücknehmen.",
  blockedList: "Blockierte Spieler",
  unblock: "Freigeben",
  fromOperator: "Vom Betreiber",
  notices: {
    name: "Der Betreiber hat deinen Namen zurückgesetzt.",
    ladder: "Der Betreiber hat dich aus der Rangliste genommen.",
    deletion: "Der Betreiber hat dein Konto gelöscht.",
  },
  suspended: (seconds: number): string => `Du bist gesperrt. Verbleibend: ${timeToWait(seconds)}.`,
  againstBot: (name: string): string => `Der Betreiber ist gegen deinen Bot ${name} vorgegangen.`,
  because: (text: string): string => `Der Grund: ${text}`,
  dismiss: "Verstanden",
};
