import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const mail: Messages["mail"] = {
  linkSubject: "Dein Flotilla-Code",
  link: (name) => `Gib diesen Code ein, um diese Adresse mit dem Konto ${name} zu verknüpfen.`,
  recoverSubject: "Dein Flotilla-Code zum Zurückholen des Kontos",
  recover: (name) => `Gib diesen Code ein, um das Konto ${name} zurückzuholen.`,
  lasts: (minutes) => `Er gilt einmal, ${duration(minutes * 60)} lang, in dem Browser, der ihn angefordert hat.`,
  notYou: "Wenn du ihn nicht angefordert hast, tu nichts. Gib ihn nie weiter.",
  changedSubject: "Diese Adresse ist nicht mehr mit Flotilla verknüpft",
  changed: (name) => `Das Konto ${name} hat jetzt eine andere Adresse.`,
  removed: (name) => `Diese Adresse wurde aus dem Konto ${name} entfernt.`,
  changedDetail: "Mit dieser hier lässt es sich nicht mehr zurückholen.",
  changedNotYou:
    "Wenn du das nicht warst, verknüpfe sie in einem noch angemeldeten Browser erneut und melde dich dann überall ab.",
};
