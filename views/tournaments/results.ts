import type { TournamentView } from "../../src/features/tournaments/index.ts";
import type { Messages } from "../messages/messages.ts";
import { unmarked } from "../ui/literals.ts";
import { contenderName } from "./contender.tsx";

/** Without this mark, a spreadsheet would not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** What begins a formula. Some spreadsheets take the full-width signs too, and some split a line at a semicolon. */
const FORMULA = /(?<=^|;)(?=\s*[=+\-@＝＋－＠])/g;

export function resultsCsv({ format, rows }: TournamentView, t: Messages): string {
  const { place, name, points, opponents, wins, draws, losses } = t.tournaments.columns;
  const lines = [
    [place, name, ...(format === "arena" ? [points, opponents] : []), wins, draws, losses],
    ...rows.map((row) => [
      row.place,
      unmarked(contenderName(row, t)),
      ...(row.score ?? []),
      row.wins,
      row.draws,
      row.losses,
    ]),
  ];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.map(field).join(",")}\r\n`).join("");
}

function field(value: string | number): string {
  const text = String(value).replace(FORMULA, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
