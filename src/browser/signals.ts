import type { Fleet } from "../engine/ship.ts";

/** How the enhancers and the page that hosts them speak, with neither knowing the other. */
interface Signals {
  /** From an enhancer: the player wants this layout. */
  place: Fleet;
  /** From the page: the board has been redrawn. */
  drawn: undefined;
  /** From the page: every command has been answered, so the board is the truth again. */
  settled: undefined;
  /** The page may have fallen behind the match. */
  doubt: undefined;
}

export function emit<Name extends keyof Signals>(name: Name, detail?: Signals[Name]): void {
  document.dispatchEvent(new CustomEvent(`flotilla:${name}`, { detail }));
}

export function hear<Name extends keyof Signals>(name: Name, listener: (detail: Signals[Name]) => void): void {
  document.addEventListener(`flotilla:${name}`, (event) => listener((event as CustomEvent<Signals[Name]>).detail));
}
