import { updateSince, watchersUpdate } from "../matches/update.tsx";
import { outOfBand } from "../ui/out-of-band.ts";
import { Featured, featuredProps, LiveCount, LiveMatches, LiveRow, Playing, shownBattles } from "./live.tsx";
import type { ListProps } from "./props.ts";

/** Renders what differs from the earlier list, or all of it if there is none. It is empty if nothing differs. */
export function listUpdate(props: ListProps, before?: ListProps): string {
  const counted = before?.list.total === props.list.total ? "" : outOfBand([<LiveCount {...props} />]);
  return (props.place === "live" ? featuredUpdate : playingUpdate)(props, before) + counted + rowsUpdate(props, before);
}

function playingUpdate(props: ListProps, before: ListProps | undefined): string {
  return before?.list.playing === props.list.playing ? "" : outOfBand([<Playing {...props} />]);
}

function featuredUpdate(props: ListProps, before: ListProps | undefined): string {
  const { featured } = props;
  const earlier = before?.featured;
  if (!before || featuredKey(before) !== featuredKey(props)) return outOfBand([<Featured {...props} />]);
  if (!featured || !earlier) return "";
  const moved = featured.online.match.phase === "battle" && featured.online.version !== earlier.online.version;
  return (
    (moved ? updateSince(earlier.online, featuredProps(props, featured)) : "") +
    (featured.watchers === earlier.watchers ? "" : watchersUpdate(featured.watchers, props.t))
  );
}

function featuredKey({ featured, list }: ListProps): string | undefined {
  return featured ? featured.online.id + featured.online.match.phase : list.recent?.id;
}

function rowsUpdate(props: ListProps, before: ListProps | undefined): string {
  if (!before || rowsKey(before) !== rowsKey(props)) return outOfBand([<LiveMatches {...props} />]);
  const earlier = shownBattles(before);
  const changed = shownBattles(props).filter(
    ({ online, watchers }, index) =>
      online.version !== earlier[index]?.online.version || watchers !== earlier[index]?.watchers,
  );
  return outOfBand(changed.map((battle) => <LiveRow {...props} {...battle} />));
}

function rowsKey(props: ListProps): string {
  return [props.list.recent?.id, ...shownBattles(props).map(({ online }) => online.id)].join();
}
