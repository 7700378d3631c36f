import type { Rules } from "../../src/engine/board/rules.ts";
import { pairOf } from "../../src/engine/match/seat.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { rulesWords } from "../board/rules-words.ts";
import { statusWords } from "../board/status-words.ts";
import type { Preview } from "../layout/preview-tags.tsx";
import type { Messages } from "../messages/messages.ts";
import { onlineWordsOf } from "../variants/online-words.ts";
import { matchPath, nameOf } from "./props.ts";

interface Props {
  readonly online: OnlineView;
  readonly t: Messages;
}

const ROOM_IMAGE = "/preview-room.png";

export function invitationPreview({ online, t }: Props): Preview {
  return {
    title: t.lobby.invitation(nameOf(online.seats[0].identity, t)),
    description: `${invitationDetail(online.match.rules, t)} ${switchWords(online.match.rules, t)}`,
    image: ROOM_IMAGE,
  };
}

/** What there is to do under these rules, in one line. */
export function invitationDetail(rules: Rules, t: Messages): string {
  return onlineWordsOf(rules).invitation(t);
}

/** The link preview of a match. It is worded for a spectator, even on a player's page. */
export function matchPreview({ online, t }: Props): Preview {
  const { match, seats } = online;
  const names = pairOf((seat) => nameOf(seats[seat].identity, t));
  const shots = match.moves.flatMap((move) => move.shots).length;
  const result = match.result && statusWords({ view: { ...match, viewer: "spectator" }, names, t });
  const live = onlineWordsOf(match.rules).livePreview(t);
  const state = result ? t.replay.preview.result(result.headline, result.detail) : live;
  return {
    title: seats[1].identity ? t.status.versus(...names) : t.replay.preview.alone(names[0]),
    description: `${state} ${switchWords(match.rules, t)}`,
    image: shots === 0 ? ROOM_IMAGE : chartsImage(online, match.result ? undefined : shots),
  };
}

/** A link to a shot shows that shot. A link to the start shows the end, since blank seas would say nothing. */
export function replayPreview(props: Props, shot: number, event: string): Preview {
  const { online, t } = props;
  const match = matchPreview(props);
  const title = t.review.title(...pairOf((seat) => nameOf(online.seats[seat].identity, t)));
  if (shot === 0) return { ...match, title };
  return { title, description: t.replay.preview.shot(shot, event), image: chartsImage(online, shot) };
}

// Chat apps cache a picture by its address, so the address changes with each shot, and again when the match ends.
function chartsImage({ id }: OnlineView, shot?: number): string {
  return `${matchPath(id)}/preview.png${shot === undefined ? "" : `?shot=${shot}`}`;
}

function switchWords(rules: Rules, t: Messages): string {
  return t.replay.preview.rules(rulesWords(rules, t));
}
