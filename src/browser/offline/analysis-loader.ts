import type { BoardMessages, StudyMessages } from "../../../views/messages/messages.ts";
import { byId } from "../dom.ts";
import type { Study, startStudy } from "../entries/offline-analysis.tsx";

/** Gives a way to get hints, the coach and reviews. Their script, words and styles load at the first call. */
export function studyOnDemand(t: BoardMessages, onFailure: () => void): () => Promise<Study> {
  let loading: Promise<Study> | undefined;
  return () => {
    loading ??= load(t, onFailure);
    return loading;
  };
}

async function load(t: BoardMessages, onFailure: () => void): Promise<Study> {
  const { study = "", studyWords = "", studyStyles = "", analyst = "" } = byId("device")?.dataset ?? {};
  const styled = new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: studyStyles, onload, onerror }),
    );
  });
  const [script, words]: [{ startStudy: typeof startStudy }, { inStudy: StudyMessages }, unknown] = await Promise.all([
    import(study),
    import(studyWords),
    styled,
  ]);
  return script.startStudy(analyst, { ...t, ...words.inStudy }, onFailure);
}
