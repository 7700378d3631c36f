import { hullTransform, UNIT } from "../../../views/board/hull-geometry.ts";
import type { Point } from "../../engine/board/cell.ts";
import { heldOver, obstacle, type PlacementRules, turned, withShip } from "../../engine/board/placement.ts";
import { type Fleet, pointAlong, type Ship, shipAt, shipText } from "../../engine/board/ship.ts";
import { announce, worded } from "../announce.ts";
import { all, byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit, hear } from "../signals.ts";
import { placedWords, shipName } from "./read-outs.ts";

interface Layout extends PlacementRules {
  readonly fleet: Fleet;
}

/** Moves and turns the ships during placing, for pointer and keyboard alike. */
export interface FleetEditor {
  /** The index of the ship in hand, or -1. */
  held(): number;
  indexAt(point: Point): number;
  /** Picks up a ship by the given cell, or else by its first cell. Returns the cell that it is held by. */
  pickUp(index: number, at?: Point): Point | undefined;
  /** Shows where the ship in hand would land. */
  hover(point?: Point): void;
  /** An illegal drop leaves the ship where it was, still in hand, and says why. */
  drop(point: Point): void;
  /** Turns the ship in hand, or else the last one handled. Gives the cell that it is then held by. */
  turn(): Point | undefined;
  /** `undo` puts the ship back as it was when it was picked up. */
  letGo(undo?: boolean): void;
}

export function createFleetEditor(): FleetEditor {
  // The layout that was last sent. It is drawn at once, and is kept until every command has been answered.
  let draft: Fleet | undefined;
  let held = -1;
  let last = 0;
  let grip = 0;
  let original: Ship | undefined;
  let preview: Ship | undefined;

  function layout(): Layout {
    const shown: Layout = JSON.parse(byId("own-hulls")?.dataset.layout ?? '{"fleet":[]}');
    return { ...shown, fleet: draft ?? shown.fleet };
  }

  function draw(): void {
    const ghost = byId("preview");
    if (!ghost) return;
    const rules = layout();
    const boxes = all<HTMLInputElement>(".picker input");
    rules.fleet.forEach((ship, index) => {
      const hull = byId(`own-ship-${index}`);
      hull?.setAttribute("transform", hullTransform(ship));
      hull?.classList.toggle("held", index === held);
      if (boxes[index]) boxes[index].checked = index === held;
    });
    const shown = preview ?? rules.fleet[held];
    ghost.setAttribute("class", !shown ? "" : obstacle(rules, rules.fleet, held, shown) ? "illegal" : "legal");
    if (!shown) return;
    ghost.setAttribute("transform", hullTransform(shown));
    ghost.children[0]?.setAttribute("width", String(shown.length * UNIT - 2));
    ghost.children[1]?.setAttribute("href", byId(`own-ship-${held}`)?.children[0]?.getAttribute("href") ?? "");
  }

  function commit(ship: Ship): void {
    const { fleet } = layout();
    const next = withShip(fleet, held, ship);
    announce(placedWords(shipText(ship), held));
    if (JSON.stringify(next) === JSON.stringify(fleet)) return;
    draft = next;
    emit("place", next);
  }

  function refuse(reason: string): void {
    say(byId("arrange")?.getAttribute(`data-${reason}`) ?? "");
  }

  function pickUp(index: number, at?: Point): Point | undefined {
    original = layout().fleet[index];
    if (!original) return undefined;
    if (index !== held) announce(worded("holding", shipName(index)));
    held = last = index;
    grip = at ? at.column - original.column + at.row - original.row : 0;
    hover();
    return pointAlong(original, grip);
  }

  function hover(point?: Point): void {
    const { size, fleet } = layout();
    const ship = fleet[held];
    preview = ship && point && heldOver(size, ship, grip, point);
    draw();
  }

  function drop(point: Point): void {
    hover(point);
    if (!preview) return;
    const rules = layout();
    // A drop may be one cell outside the sea, since a drag by finger often ends just past the edge.
    const outside = [point.column, point.row].some((at) => at < -1 || at > rules.size);
    const reason = outside ? "off-sea" : obstacle(rules, rules.fleet, held, preview)?.reason;
    if (reason) {
      refuse(reason);
      return;
    }
    commit(preview);
    letGo();
  }

  function turn(): Point | undefined {
    if (held < 0) pickUp(last);
    const rules = layout();
    const spot = turned(rules, preview ? withShip(rules.fleet, held, preview) : rules.fleet, held, grip);
    if (spot) commit(spot);
    else refuse("no-room");
    hover();
    return spot && pointAlong(spot, grip);
  }

  function letGo(undo = false): void {
    if (undo && original && held >= 0) commit(original);
    held = -1;
    hover();
  }

  hear("reset", () => {
    held = -1;
    last = 0;
    preview = undefined;
  });
  hear("drawn", draw);
  hear("settled", () => {
    draft = undefined;
    draw();
  });
  return { held: () => held, indexAt: (point) => shipAt(layout().fleet, point), pickUp, hover, drop, turn, letGo };
}
