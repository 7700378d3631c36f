import type { JSX } from "hono/jsx/jsx-runtime";
import type { Stats } from "../../src/features/lists/index.ts";
import type { Messages } from "../messages/messages.ts";
import { DefinitionList } from "../ui/definition-list.tsx";

const NOTHING = "–";

export function StatsCard({ stats, t: { lists, board } }: { stats: Stats; t: Messages }): JSX.Element {
  const { wins, losses, shots, hits, best, streak } = stats;
  const figures = [
    [lists.wins, lists.number(wins)],
    [lists.losses, lists.number(losses)],
    [board.accuracy, shots > 0 ? board.share(hits / shots) : NOTHING],
    [lists.best, best === null ? NOTHING : lists.shots(best)],
    [lists.streak, lists.number(streak)],
  ];
  return <DefinitionList classes="standing card" entries={figures} />;
}
