import type { JSX } from "hono/jsx/jsx-runtime";
import type { Standing } from "../../src/features/lists/index.ts";
import type { Messages } from "../messages/messages.ts";
import { Terms } from "../ui/terms.tsx";

const NOTHING = "–";

export function StandingFigures({ standing, t: { lists, board } }: { standing: Standing; t: Messages }): JSX.Element {
  const { wins, losses, shots, hits, best, streak } = standing;
  const figures = [
    [lists.wins, lists.number(wins)],
    [lists.losses, lists.number(losses)],
    [board.accuracy, shots > 0 ? board.share(hits / shots) : NOTHING],
    [lists.best, best === null ? NOTHING : lists.shots(best)],
    [lists.streak, lists.number(streak)],
  ];
  return <Terms classes="standing card" entries={figures} />;
}
