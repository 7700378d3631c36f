import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const mail: Messages["mail"] = {
  linkSubject: "Tu código de Flotilla",
  link: (name) => `Escribe este código para vincular este correo a la cuenta ${name}.`,
  recoverSubject: "Tu código de recuperación de Flotilla",
  recover: (name) => `Escribe este código para recuperar la cuenta ${name}.`,
  lasts: (minutes) => `Sirve una sola vez, durante ${duration(minutes * 60)}, en el navegador que lo pidió.`,
  notYou: "Si no lo pediste, no hagas nada. No se lo des nunca a nadie.",
  changedSubject: "Este correo ya no está vinculado a Flotilla",
  changed: (name) => `La cuenta ${name} tiene ahora otro correo.`,
  removed: (name) => `Este correo se quitó de la cuenta ${name}.`,
  changedDetail: "Este ya no sirve para recuperarla.",
  changedNotYou:
    "Si no fuiste tú, vuelve a vincularlo desde un navegador que siga con la sesión iniciada y luego cierra todas las sesiones.",
};
