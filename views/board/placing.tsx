import type { JSX } from "hono/jsx/jsx-runtime";
import { shipKind } from "../../src/engine/board/rules.ts";
import { fleetText } from "../../src/engine/board/ship.ts";
import type { Messages } from "../messages/messages.ts";
import { FieldError, LITERAL_FIELD } from "../ui/field-error.tsx";
import { UNIT } from "./hull-geometry.ts";
import { ShipIcon } from "./hulls.tsx";
import { Sea } from "./sea.tsx";
import { Side, type SideProps, seaPropsOf } from "./side.tsx";

/** The viewer's own sea with every way to arrange it. `picked` is the ship last chosen with scripts off. */
export function Placing(props: SideProps & { picked?: number }): JSX.Element {
  const { view, t, actions, rejected } = props;
  const span = view.rules.size * UNIT;
  return (
    <>
      <form
        id="arrange"
        class="unboxed"
        {...actions("ships")}
        data-overlap={t.board.dropOverlap}
        data-touch={t.board.dropTouch}
        data-unset={t.board.typedNotSet}
        data-off-sea={t.board.dropOffSea}
        data-no-room={t.refusals["no-room-to-turn"]({ reason: "no-room-to-turn" })}
      >
        <Side {...props}>
          <Sea {...seaPropsOf(props)}>
            <svg class="hulls" viewBox={`0 0 ${span} ${span}`} aria-hidden="true">
              <g id="preview">
                <rect x={-UNIT / 2 + 1} y={-UNIT / 2 + 1} height={UNIT - 2} rx="7" />
                <use />
              </g>
            </svg>
          </Sea>
        </Side>
        <ShipPicker {...props} />
        <button id="rotate" type="submit" name="rotate" value="1" class="button">
          {t.board.rotate}
        </button>
      </form>
      <form id="shuffle" {...actions("shuffle")}>
        <button type="submit" class="button">
          {t.board.shuffle}
        </button>
      </form>
      <form id="ready" {...actions("ready")}>
        <LayoutField {...props} />
        <button type="submit" class="button primary">
          {t.board.ready}
        </button>
      </form>
      <div class="placing-help">
        <p class="scripted pointing">{t.board.placingHelp}</p>
        <p class="scripted keys">{t.board.placingKeys}</p>
        <p class="unscripted">{t.board.placingHelpPlain}</p>
      </div>
      <form id="typed-fleet" class="typed on-demand" {...actions("fleet")}>
        <input type="hidden" name="typed" value="1" />
        <label for="fleet">{t.board.fleetLabel}</label>
        <FleetField {...props} />
        <button type="submit" class="button">
          {t.board.setFleet}
        </button>
        <FieldError message={rejected?.message} />
      </form>
    </>
  );
}

function layoutText({ view, seat }: SideProps): string {
  const sea = view.seas[seat];
  return sea.shown === "own" ? fleetText(sea.fleet) : "";
}

/** Tells the server which layout the player saw as they pressed Ready. */
export function LayoutField(props: SideProps): JSX.Element {
  return <input id="layout" type="hidden" name="layout" value={layoutText(props)} />;
}

export function FleetField(props: SideProps): JSX.Element {
  const { rejected } = props;
  return (
    <input
      id="fleet"
      name="fleet"
      value={rejected?.text ?? layoutText(props)}
      autofocus={rejected !== undefined}
      {...LITERAL_FIELD}
    />
  );
}

function ShipPicker({ view: { rules }, seat, cosmetics, t, picked }: SideProps & { picked?: number }): JSX.Element {
  return (
    <fieldset class="picker">
      <legend class="unseen">{t.board.pickShip}</legend>
      {rules.lengths.map((length, index) => (
        <label>
          <input type="radio" name="ship" value={String(index)} checked={index === picked} />
          <ShipIcon kind={shipKind(rules, index)} length={length} fleet={cosmetics?.[seat].fleet} />
          <span class="name">
            {t.board.ships[shipKind(rules, index)]} <small>{t.board.shipLength(length)}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function FleetLocked(props: SideProps & { readonly t: Pick<Messages, "online"> }): JSX.Element {
  const { online } = props.t;
  return (
    <>
      <Side {...props}>
        <Sea {...seaPropsOf(props)} />
      </Side>
      <div class="card locked">
        <h2>{online.lockedTitle}</h2>
        <p>{online.locked}</p>
      </div>
    </>
  );
}
