import { plural } from "./formats.ts";

const cells = (count: number): string => plural(count, { one: "# ship cell", other: "# ship cells" });
const turns = (count: number): string => plural(count, { one: "# turn", other: "# turns" });

export const weapons = {
  label: "Weapon",
  names: { shot: "Shot", sonar: "Sonar", torpedo: "Torpedo", barrage: "Barrage" },
  details: {
    shot: "A miss earns a charge.",
    sonar: "Counts the unhit ship cells in a 3×3 square. Your turn goes on.",
    torpedo: "Runs along a row or a column until it hits a ship.",
    barrage: "Fires at a cell and its four neighbours.",
  },
  along: { row: "Along the row", column: "Down the column" },
  secondSide: "Whoever fires second is given a charge.",
  confirm: "Press again to confirm.",
  charges: (count: number): string => plural(count, { one: "# charge", other: "# charges" }),
  reading: (cell: string, count: number): string => `Sonar at ${cell}: ${cells(count)}.`,
  theirReading: (name: string, cell: string, count: number): string =>
    `${name}’s sonar at ${cell} found ${cells(count)}.`,
  used: (name: string, detail: string): string => `${name}: ${detail}`,
  launched: (name: string, detail: string): string => `${name}! ${detail}`,
  foundNothing: "No ship was in its way.",
  opponent: "Opponent",
  loggedSonar: (name: string, count: number): string => `${name}: sonar found ${count}`,
  youSankAll: (count: number): string => `You sank their whole fleet in ${turns(count)}.`,
  theySankYourFleet: (name: string, count: number): string => `${name} sank your fleet in ${turns(count)}.`,
  theySankAll: (name: string, count: number): string => `${name} sank the whole fleet in ${turns(count)}.`,
};
