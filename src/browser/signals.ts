import type { Fleet } from "../engine/board/ship.ts";

/** What a redraw has brought. */
export interface News {
  /** The cells whose state has just changed, and those of them that shots have marked. */
  readonly changed: readonly HTMLElement[];
  readonly landed: readonly HTMLElement[];
  /** The status's sentences that are new, in the order to say them. */
  readonly sentences: readonly string[];
  /** A match has been found, the turn has come to this player, or the result is in. */
  readonly moment?: "found" | "turn" | "won" | "lost" | "drawn";
}

export interface Sound {
  /** The vibration that goes with it. */
  readonly buzz: number[];
  /** Schedules the sound to begin at `start`, in the context's seconds. */
  readonly synthesise: (context: AudioContext, start: number) => void;
}

/** The events by which the enhancers and their page communicate, so that neither imports the other. */
interface Signals {
  /** From an enhancer: the player wants this layout. */
  place: Fleet;
  /** From the page: the board has been redrawn. */
  drawn: undefined;
  /** From the page: the player, the game or its phase is about to change, so enhancers must drop their state. */
  reset: undefined;
  /** From the page: every command has been answered, so the board shows the confirmed state. */
  settled: undefined;
  /** From an enhancer: a redraw has changed what the status says. */
  news: News;
  /** From an enhancer: play this, if sound is on. */
  sound: Sound;
  /** From the page: this player's own clock has this many seconds left. */
  second: number;
  /** The page may have fallen behind the match. */
  doubt: undefined;
}

export function emit<Name extends keyof Signals>(name: Name, detail?: Signals[Name]): void {
  document.dispatchEvent(new CustomEvent(`flotilla:${name}`, { detail }));
}

export function hear<Name extends keyof Signals>(name: Name, listener: (detail: Signals[Name]) => void): void {
  document.addEventListener(`flotilla:${name}`, (event) => listener((event as CustomEvent<Signals[Name]>).detail));
}
