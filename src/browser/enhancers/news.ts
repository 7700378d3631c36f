import { all, byId } from "../dom.ts";
import { emit, hear, type News } from "../signals.ts";

interface Sight {
  readonly status: DOMStringMap;
  readonly sentences: readonly string[];
  readonly states: ReadonlyMap<string, string | undefined>;
}

/** Compares each redraw with the last, so that `news` is emitted once even if an update arrives twice. */
export function watchForNews(): void {
  let seen = readPage();
  hear("drawn", () => {
    const before = seen;
    seen = readPage();
    const sentences = seen.sentences.filter((sentence) => !before.sentences.includes(sentence));
    // A sea that has only just come into view brings no news.
    const changed = all("[data-cell]").filter(
      ({ id, dataset: { state } }) => (before.states.get(id) ?? state) !== state,
    );
    const landed = changed.filter(({ dataset }) => "last" in dataset);
    if (sentences.length + landed.length > 0)
      emit("news", { sentences, changed, landed, moment: momentBetween(before.status, seen.status) });
  });
}

function readPage(): Sight {
  const status = { ...byId("status")?.dataset };
  const headline = all("#words h1");
  const details = [...(all("#words p")[0]?.childNodes ?? [])].filter(
    (node) => !(node as Element).matches?.("[data-recap]"),
  );
  // In battle, the last shot is announced before whose turn it is.
  const parts = status.turn ? [...details, ...headline] : [...headline, ...details];
  return {
    status,
    sentences: parts.map((part) => part.textContent?.trim() ?? ""),
    states: new Map(all("[data-cell]").map(({ id, dataset }) => [id, dataset.state])),
  };
}

function momentBetween(before: DOMStringMap, { phase, turn, result, asked }: DOMStringMap): News["moment"] {
  if (!before.phase || before.result) return undefined;
  if (result) return result === "won" || result === "lost" ? result : "drawn";
  if ((before.phase === "waiting" && phase !== "waiting") || (asked === "" && before.asked !== "")) return "found";
  return turn === "you" && before.turn !== "you" ? "turn" : undefined;
}
