import { all, byId } from "../dom.ts";
import { at, centreOf, FLIGHT_MS, flyShell, grow, seaAround, show } from "./sprites.ts";

const PING_MS = 560;
/** The sea that is fired at, by whose turn it is. */
const SEA_UNDER_FIRE: Readonly<Record<string, string>> = {
  you: "enemy",
  them: "own",
  first: "second",
  second: "first",
};

export interface WeaponUse {
  readonly weapon: string;
  /** A cell, or a torpedo's row or column. */
  readonly aim: string;
}

// The status's sentence has the number of its move in its id.
const moveShown = (): string | undefined => all("#words p")[0]?.id;

let seen = moveShown();

/** The weapon that the latest move used. It is given once, though the status may be redrawn many times. */
export function newWeaponUse(): WeaponUse | undefined {
  const { weapon, aim = "" } = byId("status")?.dataset ?? {};
  const isNew = seen !== moveShown();
  seen = moveShown();
  return weapon && isNew ? { weapon, aim } : undefined;
}

export function showWeapon({ weapon, aim }: WeaponUse, landed: readonly HTMLElement[]): void {
  const last = landed.at(-1);
  if (weapon === "sonar") ping(aim);
  else if (weapon === "barrage") for (const cell of landed) dropOn(cell);
  else if (last) runTorpedo(last, /\d/.test(aim));
}

/** Rings spread over the sonar's square. It keeps the turn, which shows whose it was. */
function ping(aim: string): void {
  const cell = byId(`${SEA_UNDER_FIRE[byId("status")?.dataset.turn ?? ""]}-${aim}`);
  if (cell) for (const delay of [0, 140, 280]) grow("ping", cell, 3.6, PING_MS, delay);
}

/** A barrage's shells fall together from overhead. */
function dropOn(cell: HTMLElement): void {
  const { x, y, width } = centreOf(cell);
  flyShell([at(x + width, y - 4 * width, "scale(3)"), at(x, y, "scale(1)")]);
}

/** A torpedo runs in from the sea's left or top edge, and leaves a wake. */
function runTorpedo(end: HTMLElement, across: boolean): void {
  const [box, { x, y }] = [seaAround(end), centreOf(end)];
  const [left, top, length] = across ? [box.left, y, x - box.left] : [x, box.top, y - box.top];
  const turn = across ? "" : "rotate(90deg)";
  show("torpedo-body", [at(left, top, turn), at(x, y, turn)], FLIGHT_MS);
  // A wake is drawn 100 px long.
  const wake = (share: number): Keyframe => at(left, top, `${turn} scaleX(${(share * length) / 100})`);
  show("wake", [wake(0), { ...wake(1), offset: 1 / 3 }, { ...wake(1), opacity: 0 }], 3 * FLIGHT_MS);
}
