import type { OnlineView } from "../../src/features/matches/online-view.ts";
import { boardParts, cellsSince } from "../components/board-parts.tsx";
import { FieldError } from "../components/field-error.tsx";
import { Notice } from "../components/status.tsx";
import { outOfBand } from "../out-of-band.ts";
import { NextMatch } from "./ending.tsx";
import { OnlineStatus } from "./online-status.tsx";
import { boardPropsOf, type OnlineProps } from "./props.ts";
import { Stage, stageLayout } from "./stage.tsx";
import { BotOffer } from "./waiting.tsx";

/** The present state, which is right whatever the page showed before. */
export function wholeUpdate(props: OnlineProps): string {
  return outOfBand([<OnlineStatus {...props} />, <Stage {...props} />]);
}

/** Only the cells and lines that differ from an earlier view. */
export function updateSince(before: OnlineView, props: OnlineProps): string {
  if (stageLayout(before) !== stageLayout(props.online)) return wholeUpdate(props);
  const earlier = partsOf({ ...props, online: before });
  const changed = partsOf(props).filter((part, index) => part !== earlier[index]);
  const cells = cellsSince(before.match, boardPropsOf(props));
  return outOfBand([<OnlineStatus {...props} since={before.version} />, ...cells, ...changed]);
}

export function noticeUpdate(message: string): string {
  return outOfBand([<Notice message={message} />]);
}

export function fieldErrorUpdate(message: string): string {
  return outOfBand([<FieldError message={message} />]);
}

function partsOf(props: OnlineProps): string[] {
  const layout = stageLayout(props.online);
  if (layout === "waiting") return [String(<BotOffer {...props} />)];
  if (layout === "over") return [String(<NextMatch {...props} />)];
  return boardParts(boardPropsOf(props)).map(String);
}
