import type { BoardMessages } from "../../../views/messages/messages.ts";
import { byId } from "../dom.ts";
import type { Study, startStudy } from "../study.tsx";

/** Gives a way to get hints, the coach and reviews. Their script and styles load at the first call. */
export function studyOnDemand(t: BoardMessages, onFailure: () => void): () => Promise<Study> {
  let loading: Promise<Study> | undefined;
  return () => {
    loading ??= load(t, onFailure);
    return loading;
  };
}

async function load(t: BoardMessages, onFailure: () => void): Promise<Study> {
  const { study = "", studyStyles = "", analyst = "" } = byId("device")?.dataset ?? {};
  const styled = new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: studyStyles, onload, onerror }),
    );
  });
  const [script]: [{ startStudy: typeof startStudy }, unknown] = await Promise.all([import(study), styled]);
  return script.startStudy(analyst, t, onFailure);
}
