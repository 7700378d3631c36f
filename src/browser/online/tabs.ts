import { on } from "../dom.ts";

/** Over HTTP/1.1 a browser has six connections to a site, and streams must leave some for commands and pages. */
const MOST_STREAMS = 3;

/** Gives a test for whether this tab may hold a stream: it must be visible, and among the last few used. */
export function rankTabs(onChange: () => void): () => boolean {
  const self = Math.random();
  const newer = new Set<number>();
  const channel = new BroadcastChannel("flotilla-streams");

  channel.onmessage = ({ data: [tab, visible] }: MessageEvent<[number, boolean]>) => {
    if (visible) newer.add(tab);
    else newer.delete(tab);
    onChange();
  };

  const announce = (): void => {
    newer.clear();
    channel.postMessage([self, !document.hidden]);
    onChange();
  };
  on("visibilitychange", announce);
  addEventListener("focus", announce);
  addEventListener("pageshow", announce);
  addEventListener("pagehide", () => channel.postMessage([self, false]));

  return () => !document.hidden && newer.size < MOST_STREAMS;
}
