import type { JSX } from "hono/jsx/jsx-runtime";
import { chargesOf } from "../../src/engine/match/charges.ts";
import type { Seat } from "../../src/engine/match/seat.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
import type { BoardProps } from "../board/board-props.ts";
import { salvoEvent, shotEvent, type WordsProps } from "../board/move-words.ts";
import { ownMoves, TypedWeapon, WeaponBar } from "../board/weapon-bar.tsx";
import { weaponTerms } from "../messages/weapon-terms.ts";
import { classic } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const skirmish: VariantView = {
  ...classic,
  turnWords(props, turn, againstBot) {
    const words = classic.turnWords(props, turn, againstBot);
    return { ...words, detail: weaponEvent(props, turn) ?? words.detail };
  },
  victoryWords({ view, names, t }, winner) {
    const turns = view.moves.filter(({ seat, weapon }) => seat === winner && weapon !== "sonar").length;
    if (view.viewer === winner) return t.weapons.youSankAll(turns);
    return (view.viewer === "spectator" ? t.weapons.theySankAll : t.weapons.theySankYourFleet)(names[winner], turns);
  },
  plateNote: Charges,
  controls: [{ render: TypedWeapon, inputs: ownMoves }],
  panels: ({ phase, viewer }) =>
    phase === "battle" && viewer !== "spectator"
      ? [{ render: WeaponBar, inputs: (props) => [ownMoves(props), props.view.moves.at(-1)?.weapon === "sonar"] }]
      : [],
  terms: (t) => weaponTerms(t.weapons),
};

/** What the last move did, if it used a weapon. */
function weaponEvent(props: WordsProps, turn: Seat): string | undefined {
  const { view, names, t } = props;
  const move = view.moves.at(-1);
  if (!move?.weapon) return undefined;
  const { seat, weapon, shots, targets = [], reading = 0 } = move;
  if (weapon === "sonar") {
    const cell = aimText(targets, view.rules.size);
    return seat === view.viewer ? t.weapons.reading(cell, reading) : t.weapons.theirReading(names[seat], cell, reading);
  }
  const hasHit = shots.at(-1)?.outcome !== "miss";
  const torpedoEvent = hasHit ? shotEvent(props, turn, move, classic.youSank) : t.weapons.foundNothing;
  return t.weapons.launched(t.weapons.names[weapon], weapon === "torpedo" ? torpedoEvent : salvoEvent(props, move));
}

/** A player's own count carries `data-charges`, and a spectator's page has it on both. */
function Charges({ view, isReplay, t }: BoardProps, seat: Seat): JSX.Element | null {
  const charges = chargesOf(view, seat);
  const isMarked = view.viewer === seat || view.viewer === "spectator";
  return view.phase === "battle" || isReplay ? (
    <span
      class="charges"
      role="img"
      aria-label={t.weapons.charges(charges)}
      data-charges={isMarked ? charges : undefined}
    >
      {charges}
    </span>
  ) : null;
}
