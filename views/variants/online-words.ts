import type { Rules } from "../../src/engine/board/rules.ts";
import { type VariantId, variantOf } from "../../src/engine/variants/variants.ts";
import type { Messages } from "../messages/messages.ts";

/** What only online pages say of a variant. It is apart from the variant's view, so that offline play need not load it. */
interface OnlineWords {
  readonly invitation: (t: Messages) => string;
  readonly livePreview: (t: Messages) => string;
  readonly clocks: (t: Messages, placementSeconds: number, shotSeconds: number) => string;
  /** The results' wording in a list of past matches, if "sank the fleet" would not say enough. */
  readonly pastResults?: (t: Messages) => Messages["lists"]["duelReasons"];
}

const CLASSIC: OnlineWords = {
  invitation: (t) => t.lobby.invitationDetail,
  livePreview: (t) => t.replay.preview.live,
  clocks: (t, placementSeconds, shotSeconds) => t.online.clocks(placementSeconds, shotSeconds),
};

const DIFFERENCES: Partial<Record<VariantId, Partial<OnlineWords>>> = {
  skirmish: { invitation: (t) => t.rules.goal },
  salvo: { clocks: (t, placementSeconds, shotSeconds) => t.online.salvoClocks(placementSeconds, shotSeconds) },
  "ten-ships": { invitation: (t) => t.lobby.tenShipsInvitation },
  "fair-duel": {
    invitation: (t) => t.rules.duelGoal,
    livePreview: (t) => t.replay.preview.liveDuel,
    clocks: (t, _, shotSeconds) => t.online.shotClock(shotSeconds),
    pastResults: (t) => t.lists.duelReasons,
  },
};

export function onlineWordsOf(rules: Rules): OnlineWords {
  return { ...CLASSIC, ...DIFFERENCES[variantOf(rules).id] };
}
