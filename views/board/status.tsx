import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/match/view.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
import type { StatusWords } from "./move-words.ts";
import { seaName } from "./side.tsx";

interface StatusProps extends StatusWords {
  readonly view: MatchView;
  /** The time left, or in a hunt the count of shots. */
  readonly clock?: Child;
  readonly attributes?: Readonly<Record<string, string | number | undefined>>;
  readonly children?: Child;
}

/** The one element that carries phase, turn and result. Styles elsewhere reach it with `:has()`. */
export function Status({
  view,
  headline,
  recap,
  detail,
  aside,
  clock,
  attributes,
  children,
}: StatusProps): JSX.Element {
  const { weapon, targets } = view.moves.at(-1) ?? {};
  return (
    <div
      id="status"
      data-phase={view.phase}
      data-turn={turnOf(view)}
      data-result={resultOf(view)}
      data-weapon={weapon}
      data-aim={targets && aimText(targets, view.rules.size)}
      {...attributes}
    >
      <div id="words">
        <h1>{headline}</h1>
        {/* With a new id, an update replaces the sentence. Otherwise it would slide the old words about. */}
        <p id={`after-${view.moves.length}`}>
          {recap && <span data-recap>{`${recap} `}</span>}
          {detail}
          {aside && <span>{` ${aside}`}</span>}
        </p>
      </div>
      {clock}
      {children}
    </div>
  );
}

function turnOf(view: MatchView): string | undefined {
  if (view.turn === null) return undefined;
  if (view.viewer === "spectator") return seaName(view, view.turn);
  return view.turn === view.viewer ? "you" : "them";
}

function resultOf(view: MatchView): string | undefined {
  if (!view.result) return undefined;
  if (view.result.winner === null) return "drawn";
  if (view.viewer === "spectator") return seaName(view, view.result.winner);
  return view.result.winner === view.viewer ? "won" : "lost";
}

/** Says why a command was refused. It is drawn over the status's sentence, so that the layout does not shift. */
export function Notice({ message }: { message?: string }): JSX.Element {
  return (
    <p id="notice" class="notice" role="alert">
      {message}
    </p>
  );
}
