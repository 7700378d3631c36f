import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

const cells = (count: number): string => plural(count, { one: "# casilla de barco", other: "# casillas de barco" });
const turns = (count: number): string => plural(count, { one: "# turno", other: "# turnos" });

export const weapons: Messages["weapons"] = {
  label: "Arma",
  names: { shot: "Disparo", sonar: "Sonar", torpedo: "Torpedo", barrage: "Andanada" },
  details: {
    shot: "Cada fallo da una carga.",
    sonar: "Cuenta las casillas de barco sin tocar en un 3×3. Tu turno sigue.",
    torpedo: "Recorre una fila o una columna hasta dar con un barco.",
    barrage: "Dispara a una casilla y a sus cuatro vecinas.",
  },
  along: { row: "Por la fila", column: "Por la columna" },
  secondSide: "Quien dispara en segundo lugar recibe una carga.",
  confirm: "Pulsa otra vez para confirmar.",
  charges: (count) => plural(count, { one: "# carga", other: "# cargas" }),
  reading: (cell, count) => `Sonar en ${cell}: ${cells(count)}.`,
  theirReading: (name, cell, count) => `El sonar de ${name} halló ${cells(count)} en ${cell}.`,
  used: (name, detail) => `${name}: ${detail}`,
  launched: (name, detail) => `¡${name}! ${detail}`,
  foundNothing: "No había ningún barco en su camino.",
  opponent: "Tu rival",
  loggedSonar: (name, count) => `${name}: el sonar halló ${count}`,
  youSankAll: (count) => `Hundiste toda su flota en ${turns(count)}.`,
  theySankYourFleet: (name, count) => `${name} hundió tu flota en ${turns(count)}.`,
  theySankAll: (name, count) => `${name} hundió toda la flota en ${turns(count)}.`,
};
