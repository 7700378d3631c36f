import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

const cells = (count: number): string => plural(count, { one: "# casa de navio", other: "# casas de navio" });
const turns = (count: number): string => plural(count, { one: "# jogada", other: "# jogadas" });

export const weapons: Messages["weapons"] = {
  label: "Arma",
  names: { shot: "Tiro", sonar: "Sonar", torpedo: "Torpedo", barrage: "Barragem" },
  details: {
    shot: "Cada erro rende uma carga.",
    sonar: "Conta as casas de navio intactas num 3×3. Sua vez continua.",
    torpedo: "Percorre uma linha ou coluna até acertar um navio.",
    barrage: "Atira numa casa e nas quatro vizinhas.",
  },
  along: { row: "Pela linha", column: "Pela coluna" },
  secondSide: "Quem atira em segundo ganha uma carga.",
  confirm: "Aperte de novo para confirmar.",
  charges: (count) => plural(count, { one: "# carga", other: "# cargas" }),
  reading: (cell, count) => `Sonar em ${cell}: ${cells(count)}.`,
  theirReading: (name, cell, count) => `O sonar de ${name} achou ${cells(count)} em ${cell}.`,
  used: (name, detail) => `${name}: ${detail}`,
  launched: (name, detail) => `${name}! ${detail}`,
  foundNothing: "Não havia navio no caminho.",
  opponent: "Adversário",
  loggedSonar: (name, count) => `${name}: o sonar achou ${count}`,
  youSankAll: (count) => `Você afundou toda a frota inimiga em ${turns(count)}.`,
  theySankYourFleet: (name, count) => `${name} afundou sua frota em ${turns(count)}.`,
  theySankAll: (name, count) => `${name} afundou toda a frota em ${turns(count)}.`,
};
