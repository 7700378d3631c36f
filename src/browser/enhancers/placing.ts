import type { Point } from "../../engine/board/cell.ts";
import { all, around, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { focusCell, pointOfCell } from "./cursor.ts";
import { createFleetEditor, type FleetEditor } from "./fleet-editor.ts";
import { shortcutOf } from "./shortcuts.ts";

const SEA = "[data-use=place]";
const CELL = `${SEA} button`;

/** A tap that wobbles less than this is not a drag, even across a cell's edge. */
const DRAG_PIXELS = 8;

/** Moves ships by drag, by tap and by keyboard. It emits `place`, and never sends anything itself. */
export function enhancePlacing(): void {
  const editor = createFleetEditor();
  const justDragged = byDragging(editor);
  byPressing(editor, justDragged);
  byKeys(editor);
  guardTypedFleet();
  on("submit", (event) => around(event, "#shuffle,#typed-fleet") && editor.letGo());
}

function pointUnder({ clientX, clientY }: PointerEvent): Point {
  const { left = 0, top = 0, width = 1 } = all(SEA)[0]?.getBoundingClientRect() ?? {};
  const side = width / all(`${SEA} .cells`).length;
  return { column: Math.floor((clientX - left) / side), row: Math.floor((clientY - top) / side) };
}

/** Gives a test for whether the click that follows a release is only the end of a drag. */
function byDragging(editor: FleetEditor): () => boolean {
  let press: { readonly event: PointerEvent; readonly point: Point } | undefined;
  let dragging = false;

  on("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const cell = event.button === 0 && around(event, CELL);
    press = cell && editor.indexAt(pointOfCell(cell)) >= 0 ? { event, point: pointOfCell(cell) } : undefined;
    dragging = false;
  });

  on("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (press && !dragging && Math.hypot(event.x - press.event.x, event.y - press.event.y) > DRAG_PIXELS) {
      dragging = true;
      editor.pickUp(editor.indexAt(press.point), press.point);
    }
    if (editor.held() >= 0) editor.hover((press && dragging) || around(event, SEA) ? pointUnder(event) : undefined);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      if (!event.isPrimary) return;
      if (press && dragging) {
        if (type === "pointerup") editor.drop(pointUnder(event));
        editor.letGo();
      }
      press = undefined;
    });
  }
  hear("reset", () => {
    press = undefined;
  });
  return () => dragging;
}

function byPressing(editor: FleetEditor, justDragged: () => boolean): void {
  on("click", (event) => {
    const cell = around(event, CELL);
    const box = around<HTMLInputElement>(event, ".picker input");
    // A click made with the keyboard has a click count of 0.
    const byKey = event.detail === 0;
    if (box) {
      const index = Number(box.value);
      if (index === editor.held()) editor.turn();
      else editor.pickUp(index);
    } else if (around(event, "#rotate")) {
      event.preventDefault();
      editor.hover();
      editor.turn();
    } else if (cell) {
      event.preventDefault();
      if (byKey || !justDragged()) pressCell(editor, pointOfCell(cell), byKey);
    }
  });
}

function pressCell(editor: FleetEditor, point: Point, byKey: boolean): void {
  const index = editor.indexAt(point);
  const held = editor.held();
  if (held >= 0 && (byKey || index < 0)) {
    editor.drop(point);
    if (!byKey) editor.hover();
  } else {
    editor.pickUp(index, point);
    if (index >= 0 && index === held) editor.turn();
  }
}

function byKeys(editor: FleetEditor): void {
  on("focusin", (event) => {
    const cell = around(event, `${CELL}:focus-visible`);
    if (cell) editor.hover(pointOfCell(cell));
  });

  on("keydown", (event) => {
    if (!byId("arrange") || around(event, "[type=text],dialog")) return;
    const key = shortcutOf(event);
    const cell = around(event, CELL);
    const box = around<HTMLInputElement>(event, ".picker input");
    let holding: Point | undefined;
    if (key === "escape") editor.letGo(true);
    if (key === "enter" && box) {
      event.preventDefault();
      holding = editor.pickUp(Number(box.value));
    }
    if (key === "r" && (cell || box)) {
      if (cell && editor.held() < 0) editor.pickUp(editor.indexAt(pointOfCell(cell)), pointOfCell(cell));
      holding = editor.turn();
    }
    if (holding) focusCell(holding);
  });
}

/** Ready locks the fleet that is on the sea, so warn once if a different fleet has been typed but not set. */
function guardTypedFleet(): void {
  let typing = false;
  on("input", (event) => {
    typing ||= around(event, "#fleet") !== null;
  });
  on("submit", () => {
    typing = false;
  });
  on("click", (event) => {
    const field = byId<HTMLInputElement>("fleet");
    if (!typing || !around(event, "#ready button") || field?.value === field?.defaultValue) return;
    event.preventDefault();
    typing = false;
    say(byId("arrange")?.dataset.unset, "field-error");
    field?.focus();
  });
}
