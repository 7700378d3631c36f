import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import type { Outcome } from "../../src/engine/board/chart.ts";
import type { Seat } from "../../src/engine/match/seat.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { FieldError, LITERAL_FIELD } from "../ui/field-error.tsx";
import { variantViewOf } from "../variants/variant-views.ts";
import type { BoardProps } from "./board-props.ts";
import { Sea } from "./sea.tsx";
import { FleetList, Side, type SideProps, seaPropsOf, shownSeats } from "./side.tsx";

/** Both seas and the latest shots, for any viewer, in battle and after it. */
export function Battle(props: BoardProps): JSX.Element {
  const panels = variantViewOf(props.view.rules).panels(props.view);
  return (
    <>
      {shownSeats(props.view).map((seat) => (
        <BattleSide {...props} seat={seat} />
      ))}
      {panels.map(({ render }) => render(props))}
      {canFire(props) && <TypedShot {...props} />}
      {shownSeats(props.view).length > 0 && <ShotLog {...props} />}
    </>
  );
}

export function canFire({ view }: BoardProps): boolean {
  return view.phase === "battle" && view.viewer !== "spectator";
}

export function BattleSide(props: SideProps): JSX.Element {
  const sea = seaPropsOf(props);
  return (
    <Side {...props}>
      {sea.use === "fire" ? (
        <form id="shots" {...props.actions("shots")}>
          <TurnField view={props.view} form="shots" />
          {props.shotFields}
          <Sea {...sea}>{props.overlay}</Sea>
        </form>
      ) : (
        <Sea {...sea} />
      )}
      <FleetList {...props} />
    </Side>
  );
}

/** Holds the turn's number for the next shot, so that the cells need not be redrawn when the turn changes. */
export function TurnField({ view, form }: Pick<BoardProps, "view"> & { form: "shots" | "typed" }): JSX.Element {
  return <input id={`${form}-turn`} type="hidden" name="turn" value={String(view.moves.length)} />;
}

export function TypedShot(props: BoardProps): JSX.Element {
  const { view, t, actions, rejected } = props;
  const { marksTargets } = variantOf(view.rules);
  return (
    <form id="typed-shot" class={marksTargets ? "typed salvo" : "typed"} {...actions("shots")}>
      <TurnField view={view} form="typed" />
      {props.shotFields}
      <input type="hidden" name="typed" value="1" />
      {variantViewOf(view.rules).controls.map(({ render }) => render(props))}
      <label for="cell">{marksTargets ? t.board.cellsLabel : t.board.cellLabel}</label>
      <input
        id="cell"
        name="cell"
        value={rejected?.text}
        placeholder={t.board.cellExample}
        autofocus={rejected !== undefined}
        {...LITERAL_FIELD}
      />
      <button type="submit" class="button">
        {t.board.fire}
      </button>
      <FieldError message={rejected?.message} />
      {!marksTargets && (
        <label class="aim-first scripted">
          <input type="checkbox" id="aim-first" />
          {t.board.aimFirst}
        </label>
      )}
    </form>
  );
}

/** The latest shots, newest first. */
export function ShotLog({ view, names, t }: BoardProps): JSX.Element {
  const describe = (seat: Seat, outcome: Outcome): string => {
    if (view.viewer === "spectator") return t.board.someoneDid(names[seat], outcome);
    return seat === view.viewer ? t.board.youDid(outcome) : t.board.theyDid(outcome);
  };
  const most = variantViewOf(view.rules).loggedShots(view.rules);
  const lines: JSX.Element[] = [];
  // Twice as many moves are read as lines are shown, since the other side's may be hidden.
  for (const { seat, shots } of view.moves.slice(-2 * most).reverse()) {
    for (const { cell, outcome } of [...shots].reverse().slice(0, most - lines.length)) {
      lines.push(
        <li>
          <b>{cellName(cell, view.rules.size)}</b> {describe(seat, outcome)}
        </li>,
      );
    }
  }
  return (
    <ol id="log" aria-label={t.board.log}>
      {lines.length > 0 ? lines : <li>{t.board.noShots}</li>}
    </ol>
  );
}
