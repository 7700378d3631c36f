import type { JSX } from "hono/jsx/jsx-runtime";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { cached } from "../ui/cached.ts";
import { FieldError, LITERAL_FIELD } from "../ui/field-error.tsx";
import { variantViewOf } from "../variants/variant-views.ts";
import type { BoardProps } from "./board-props.ts";
import { Ribbon } from "./ribbon.tsx";
import { Sea } from "./sea.tsx";
import { ShotLog } from "./shot-log.tsx";
import { Side, type SideProps, seaPropsOf, shownSeats } from "./side.tsx";

type TurnForm = "shots" | "typed";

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
      <Ribbon {...props} />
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
          <TurnField view={props.view} t={props.t} form="shots" />
          {props.shotFields}
          <Sea {...sea}>{props.overlay}</Sea>
        </form>
      ) : (
        <Sea {...sea} />
      )}
    </Side>
  );
}

/** Holds the turn's number for the next shot, so that the cells need not be redrawn when the turn changes. */
export function TurnField({ view, t, form }: Pick<BoardProps, "view" | "t"> & { form: TurnForm }): JSX.Element {
  return CachedTurnField({ form, turn: view.moves.length, t });
}

const CachedTurnField = cached(
  ({ form, turn }: { form: TurnForm; turn: number; t: object }) => (
    <input id={`${form}-turn`} type="hidden" name="turn" value={String(turn)} />
  ),
  ({ form, turn }) => `${form} ${turn}`,
);

export function TypedShot(props: BoardProps): JSX.Element {
  const { view, t, actions, rejected } = props;
  const { marksTargets } = variantOf(view.rules);
  return (
    <form id="typed-shot" class={marksTargets ? "typed salvo" : "typed on-demand"} {...actions("shots")}>
      <TurnField view={view} t={t} form="typed" />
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
    </form>
  );
}
