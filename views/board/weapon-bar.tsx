import type { JSX } from "hono/jsx/jsx-runtime";
import { WEAPONS } from "../../src/engine/board/weapons.ts";
import { weaponRefusal } from "../../src/engine/match/charges.ts";
import { sideOf } from "../../src/engine/match/seat.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { explain } from "../messages/sentences.ts";
import type { BoardProps } from "./board-props.ts";

const CHOICES = ["shot", ...WEAPONS] as const;

/** The fields below have this number in their ids. After each move they are then new, and set to a plain shot. */
export function ownMoves({ view }: BoardProps): number {
  return view.moves.filter(({ seat }) => seat === view.viewer).length;
}

/** Radio buttons that belong to the sea's form, so that pressing a cell uses the chosen weapon. */
export function WeaponBar(props: BoardProps): JSX.Element {
  const { view, t } = props;
  const { weapons } = t;
  return (
    <fieldset id="weapons" aria-label={weapons.label} data-confirm={weapons.confirm}>
      {CHOICES.map((choice) => {
        const isShot = choice === "shot";
        const refusal = isShot ? undefined : weaponRefusal(view, sideOf(view.viewer), choice);
        const cost = isShot ? undefined : variantOf(view.rules).weaponCosts?.[choice];
        return (
          <label class={refusal ? `${choice} unready` : choice}>
            <input
              id={choice + ownMoves(props)}
              type="radio"
              autocomplete="off"
              form="shots"
              name="weapon"
              value={choice}
              checked={isShot}
            />
            <b>{weapons.names[choice]}</b>
            {cost && (
              <span class="charges" role="img" aria-label={weapons.charges(cost)}>
                {cost}
              </span>
            )}
            <small>{refusal ? explain(t.refusals, refusal) : weapons.details[choice]}</small>
          </label>
        );
      })}
      <div class="along">
        {(["row", "column"] as const).map((along) => (
          <input
            type="radio"
            autocomplete="off"
            form="shots"
            name="along"
            value={along}
            checked={along === "row"}
            aria-label={weapons.along[along]}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The same choice for a typed order. */
export function TypedWeapon(props: BoardProps): JSX.Element {
  const { weapons } = props.t;
  return (
    <p id="typed-weapon">
      <label>
        {weapons.label}{" "}
        <select id={`weapon${ownMoves(props)}`} name="weapon" autocomplete="off">
          {CHOICES.map((choice) => (
            <option value={choice} selected={choice === props.rejected?.weapon}>
              {weapons.names[choice]}
            </option>
          ))}
        </select>
      </label>
      <small>{explain(props.t.refusals, { reason: "unclear-line" } as const)}</small>
    </p>
  );
}
