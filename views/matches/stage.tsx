import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { Battle } from "../board/battle.tsx";
import { type Layout, layoutOf } from "../board/layout.ts";
import { FleetLocked, Placing } from "../board/placing.tsx";
import { CaptainSays, captainsLine } from "../voyage/captain-says.tsx";
import { Ending, NeverBegun } from "./ending.tsx";
import { Plan } from "./plan.tsx";
import { boardPropsOf, type OnlineProps } from "./props.ts";
import { BotOffer, Waiting } from "./waiting.tsx";

export function stageLayout({ match, seats, noShow }: OnlineView): Layout | "closed" {
  return match.phase === "over" && (seats[1].identity === null || noShow) ? "closed" : layoutOf(match);
}

/** Everything under the status. */
export function Stage(props: OnlineProps): JSX.Element {
  return (
    <div id="stage" data-layout={stageLayout(props.online)}>
      <Scene {...props} />
      {captainsLine(props) && <CaptainSays {...props} />}
      {props.online.match.phase === "waiting" && <BotOffer {...props} />}
    </div>
  );
}

function Scene(props: OnlineProps): JSX.Element {
  const board = boardPropsOf(props);
  const { viewer } = board.view;
  const layout = stageLayout(props.online);
  if (layout === "waiting") return <Waiting {...props} />;
  if (layout === "closed") return <NeverBegun {...props} />;
  if (layout === "placing" && viewer !== "spectator") return <Placing {...board} seat={viewer} picked={props.picked} />;
  if (layout === "locked" && viewer !== "spectator") return <FleetLocked {...board} t={props.t} seat={viewer} />;
  return (
    <>
      {layout === "over" && <Ending {...props} />}
      <Battle {...board} />
      {props.online.plan && <Plan {...props} />}
    </>
  );
}
