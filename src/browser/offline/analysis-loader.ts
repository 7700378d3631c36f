import type { AnalysisMessages, BoardMessages } from "../../../views/messages/messages.ts";
import { byId } from "../dom.ts";
import type { OfflineAnalysis, startAnalysis } from "../entries/offline-analysis.tsx";

/** Returns a function that loads the script, texts and styles for hints, the coach and reviews at its first call. */
export function analysisOnDemand(t: BoardMessages, onFailure: () => void): () => Promise<OfflineAnalysis> {
  let loading: Promise<OfflineAnalysis> | undefined;
  return () => {
    loading ??= load(t, onFailure);
    return loading;
  };
}

async function load(t: BoardMessages, onFailure: () => void): Promise<OfflineAnalysis> {
  const { analysis = "", analysisWords = "", analysisStyles = "", analysisWorker = "" } = byId("device")?.dataset ?? {};
  const styled = new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: analysisStyles, onload, onerror }),
    );
  });
  const [script, words]: [{ startAnalysis: typeof startAnalysis }, { offlineAnalysis: AnalysisMessages }, unknown] =
    await Promise.all([import(analysis), import(analysisWords), styled]);
  return script.startAnalysis(analysisWorker, { ...t, ...words.offlineAnalysis }, onFailure);
}
