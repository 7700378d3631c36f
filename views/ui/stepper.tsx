import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Refresh } from "../layout/layout.tsx";
import type { Messages } from "../messages/messages.ts";
import { finishHtml } from "./literals.ts";

/** The current step of a replay or a review. The steps run from 0 to `last`. */
export interface Position {
  readonly path: string;
  /** The query's field that names a step. */
  readonly field: string;
  readonly at: number;
  readonly last: number;
  /** Whether the steps are playing automatically, on a page with scripts off. */
  readonly playing?: boolean;
}

/** The parts of the page as one step shows them. Each is one element with an id. */
export type Frame = readonly JSX.Element[];

interface StepperProps {
  readonly position: Position;
  /** The result of `framesMarkup`. It is the same at every position, so it can be rendered once. */
  readonly frames: string;
  /** Names the slider. */
  readonly label: string;
  readonly t: Pick<Messages, "site">;
  /** The children are drawn along the slider, from its first step to its last. */
  readonly children?: Child;
}

const ICONS = {
  first: "M4 4h2v12H4zM16 4v12l-9-6z",
  previous: "M12.5 3.5 14 5l-5 5 5 5-1.5 1.5L6 10z",
  next: "M7.5 3.5 6 5l5 5-5 5 1.5 1.5L14 10z",
  last: "M14 4h2v12h-2zM4 4v12l9-6z",
  play: "M6 3v14l11-7z",
  pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z",
};

export function stepPath({ path, field }: Pick<Position, "path" | "field">, step: number): string {
  return `${path}?${field}=${step}`;
}

/** With scripts off, playing works by refreshing the page to the next step. */
export function stepRefresh(position: Position): Refresh | undefined {
  const { playing, at, last } = position;
  return playing && at < last ? { seconds: 1, url: `${stepPath(position, at + 1)}&play` } : undefined;
}

/** Forms that ask the server for a step. `enhanceStepper` draws it from the frames instead, with no request. */
export function Stepper({ position, frames, label, t, children }: StepperProps): JSX.Element {
  const { path, field, at, last } = position;
  const words = t.site.stepper;
  const go = (name: keyof typeof ICONS, step: number): JSX.Element => {
    const to = Math.max(0, Math.min(last, step));
    return (
      <button type="submit" class="button" name={field} value={to} data-go={name} aria-disabled={`${to === at}`}>
        <Icon name={name} label={words[name]} />
      </button>
    );
  };
  return (
    <div id="stepper">
      <form class="keys" action={path}>
        {go("first", 0)}
        {go("previous", at - 1)}
        <Play position={position} t={t} />
        {go("next", at + 1)}
        {go("last", last)}
      </form>
      <form class="scrub" action={path}>
        <div class="track">
          {children}
          <input type="range" name={field} min="0" max={last} value={at} aria-label={label} autocomplete="off" />
        </div>
        <button type="submit" class="button unscripted">
          {words.go}
        </button>
      </form>
      <template>{raw(frames)}</template>
    </div>
  );
}

function Play({ position, t }: Pick<StepperProps, "position" | "t">): JSX.Element {
  const { at, last } = position;
  const words = t.site.stepper;
  const name = stepRefresh(position) ? "pause" : "play";
  const href = name === "pause" ? stepPath(position, at) : `${stepPath(position, at === last ? 0 : at + 1)}&play`;
  return (
    <>
      <button type="button" class="button primary scripted" data-go="play">
        <Icon name="play" label={words.play} />
        <Icon name="pause" label={words.pause} />
      </button>
      <a class="button primary unscripted" href={href}>
        <Icon name={name} label={words[name]} />
      </a>
    </>
  );
}

function Icon({ name, label }: { name: keyof typeof ICONS; label: string }): JSX.Element {
  return (
    <svg class={name} viewBox="0 0 20 20" role="img" aria-label={label}>
      <path d={ICONS[name]} />
    </svg>
  );
}

/**
 * Renders one frame per step. The first must hold every part that ever changes, and each later one at least the parts
 * that changed in that step. Parts that did not change are dropped.
 */
export function framesMarkup(frames: readonly Frame[]): string {
  const shown = new Map<string | undefined, string>();
  const isNew = (part: string): boolean => {
    const id = / id="([^"]+)"/.exec(part)?.[1];
    const before = shown.get(id);
    shown.set(id, part);
    return part !== before;
  };
  return finishHtml(frames.map((frame) => `<div>${frame.map(String).filter(isNew).join("")}</div>`).join(""));
}
