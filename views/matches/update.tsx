import type { OnlineView } from "../../src/features/matches/index.ts";
import { boardChanges } from "../board/board-update.tsx";
import { Notice } from "../board/status.tsx";
import type { Messages } from "../messages/messages.ts";
import { FieldError } from "../ui/field-error.tsx";
import { outOfBand } from "../ui/out-of-band.ts";
import { changedParts, type Part } from "../ui/parts.ts";
import { CaptainSays, captainsLine } from "../voyage/captain-says.tsx";
import { ChanceBar, type Chances } from "./chances.tsx";
import { NextMatch } from "./next-match.tsx";
import { OnlineStatus } from "./online-status.tsx";
import { Plan } from "./plan.tsx";
import { boardPropsOf, type OnlineProps } from "./props.ts";
import { Stage, stageLayout } from "./stage.tsx";
import { canLeave, Tools } from "./tools.tsx";
import { BotOffer } from "./waiting.tsx";
import { Watchers } from "./watchers.tsx";

/** What can change in the layouts that have no live board. */
const SCENE_PARTS: Partial<Record<ReturnType<typeof stageLayout>, Part<OnlineProps>[]>> = {
  waiting: [{ render: BotOffer, inputs: ({ online }) => online.offersBot }],
  over: [
    {
      render: NextMatch,
      inputs: ({ online }) => [
        online.seats,
        online.series,
        online.mayRematch,
        online.nextId,
        online.rating,
        online.medals,
      ],
    },
  ],
  closed: [],
};

/** What can change in any layout. */
const COMMON_PARTS: Part<OnlineProps>[] = [
  { render: Tools, inputs: ({ online }) => `${online.standby} ${canLeave(online)}` },
  { render: CaptainSays, inputs: captainsLine },
];

const PLAN: Part<OnlineProps> = { render: Plan, inputs: ({ online }) => [online.plan, online.match.moves.length] };

/** An update with the whole current state, which is correct whatever the page showed before. */
export function wholeUpdate(props: OnlineProps): string {
  return statusUpdate(props) + stageUpdate(props);
}

export function statusUpdate(props: OnlineProps): string {
  return outOfBand([<OnlineStatus {...props} />]);
}

export function stageUpdate(props: OnlineProps): string {
  return outOfBand([<Stage {...props} />, <Tools {...props} />]);
}

/** The status, and only the cells and parts that differ from an earlier view. */
export function updateSince(before: OnlineView, props: OnlineProps): string {
  const { online, t, cosmeticUrls } = props;
  const layout = stageLayout(online);
  if (layout !== stageLayout(before) || online.early !== before.early) return wholeUpdate(props);
  const earlier = { online: before, t, cosmeticUrls, origin: props.origin };
  const board = boardPropsOf(props);
  const parts = SCENE_PARTS[layout];
  const changes = parts ? changedParts(parts, earlier, props) : boardChanges(boardPropsOf(earlier), board);
  return outOfBand([
    OnlineStatus({ online, t, cosmeticUrls, board, since: before.version }),
    ...changes,
    ...(online.plan ? changedParts([PLAN], earlier, props) : []),
    ...changedParts(COMMON_PARTS, earlier, props),
  ]);
}

export function watchersUpdate(count: number, t: Messages): string {
  return outOfBand([<Watchers count={count} t={t} />]);
}

export function chancesUpdate(chances: Chances | undefined, t: Messages): string {
  return outOfBand([<ChanceBar chances={chances} t={t} />]);
}

export function noticeUpdate(message: string): string {
  return outOfBand([<Notice message={message} />]);
}

export function fieldErrorUpdate(message: string): string {
  return outOfBand([<FieldError message={message} />]);
}
