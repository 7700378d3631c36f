import type { Move } from "../../src/engine/course.ts";
import { shipKind } from "../../src/engine/rules.ts";
import type { BoardProps } from "../components/board-props.ts";

/** Sums up a salvo that sank anything. It is stepped through a shot at a time, so no one step would name every ship. */
export function salvoWords({ view, names, t }: Pick<BoardProps, "view" | "names" | "t">, move?: Move): string {
  const kinds = move?.shots.flatMap((shot) => (shot.outcome === "sunk" ? shipKind(view.rules, shot.sunk.index) : []));
  if (!move || !kinds?.length || move.shots.length === 1) return "";
  const tally = [move.shots.filter(({ outcome }) => outcome !== "miss").length, move.shots.length] as const;
  const landed =
    move.seat === view.viewer ? t.status.yourSalvo(...tally) : t.status.theirSalvo(names[move.seat], ...tally);
  return `${landed} ${t.status.salvoSank(kinds)}`;
}
