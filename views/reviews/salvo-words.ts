import type { Move } from "../../src/engine/match/public-state.ts";
import type { BoardProps } from "../board/board-props.ts";
import { salvoEvent } from "../board/move-words.ts";

/** Sums up a salvo that sank a ship. A salvo is shown one shot at a time, so no single step names every ship. */
export function salvoWords(props: Pick<BoardProps, "view" | "names" | "t">, move?: Move): string {
  const sank = move && !move.weapon && move.shots.length > 1 && move.shots.some(({ outcome }) => outcome === "sunk");
  return sank ? salvoEvent(props, move) : "";
}
