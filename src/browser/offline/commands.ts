import type { DeviceMessages } from "../../../views/messages/messages.ts";
import { explain } from "../../../views/messages/sentences.ts";
import type { Choice, Rivals } from "../../../views/offline/props.ts";
import { LEVELS } from "../../bots/bot.ts";
import { ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";
import { randomFleet } from "../../engine/board/shuffle.ts";
import type { Refusal } from "../../engine/match/match.ts";
import { commandFor } from "../../engine/match/order.ts";
import { pairOf } from "../../engine/match/seat.ts";
import { type NotationRefusal, parseFleet } from "../../engine/notation/notation.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result, refuse, unwrap } from "../../engine/result.ts";
import { rulesFor, VARIANTS, variantById } from "../../engine/variants/variants.ts";
import { all } from "../dom.ts";
import type { RemoteBot } from "./bot.ts";
import { type Game, handOver, newGame, place, play, ready } from "./game.ts";
import type { Saved } from "./saved.ts";
import { isSameName, withWin } from "./scores.ts";

/** The next state, or a message. `text` is what was typed, when the message belongs beside its field. */
export type Outcome = Result<Saved, { readonly message: string; readonly text?: string }>;

interface Context {
  readonly state: Saved;
  readonly t: DeviceMessages;
  readonly random: Random;
  readonly bot: RemoteBot;
}

/** Applies a form's command to the saved state. */
export function outcomeOf(command: string, fields: FormData, context: Context): Outcome | Promise<Outcome> {
  const { state, t } = context;
  const { choice, game } = state;
  switch (command) {
    case "online-rules":
      return accept({ ...state, choice: { ...choice, ...ONLINE_SWITCHES, variant: "classic" } });
    case "reset":
      return accept({ ...state, scores: [] });
    case "leave":
      return accept({ ...state, game: undefined });
    case "play-bot":
      return begin({ level: choice.level }, rulesOf(choice), context);
    case "play-two": {
      const names = pairOf(
        (seat) => choice.names[seat].normalize().trim().replace(/\s+/g, " ") || t.device.players[seat],
      );
      if (isSameName(...names)) return refuse({ message: t.device.sameNames, text: "" });
      return begin({ names }, rulesOf(choice), context);
    }
    default:
      return game ? inGame(command, fields, game, context) : accept(state);
  }
}

function inGame(command: string, fields: FormData, game: Game, context: Context): Outcome | Promise<Outcome> {
  const { state, t, random } = context;
  const { rules } = game.match;
  const text = String(fields.get("cell") ?? fields.get("fleet"));
  const typed = fields.has("typed") ? text : undefined;
  switch (command) {
    case "shuffle":
      return played(state, place(game, randomFleet(rules, random)), t);
    case "fleet": {
      const fleet = parseFleet(text, rules);
      return played(state, fleet.ok ? place(game, fleet.value) : fleet, t, typed);
    }
    case "ready":
      return played(state, ready(game, random), t);
    case "shots": {
      const order = { ...Object.fromEntries(fields), cell: text, typed: typed !== undefined, turn: undefined };
      const shot = commandFor(game.match, game.holder, order, Date.now());
      return played(state, shot.ok ? play(game, shot.value) : shot, t, typed);
    }
    case "end-turn":
      return accept({ ...state, game: handOver(game) });
    case "continue":
      return accept({ ...state, game: { ...game, covered: false } });
    case "rematch":
      return begin(game.rivals, rules, context);
    default:
      return accept(state);
  }
}

function rulesOf({ variant, noTouch, fireAgain }: Choice): Rules {
  return unwrap(rulesFor(variant, { noTouch, fireAgain: fireAgain && variantById(variant).allowsFiringAgain }));
}

async function begin(rivals: Rivals, rules: Rules, { state, random, bot }: Context): Promise<Outcome> {
  const botFleet = "level" in rivals ? await bot.hide(rivals.level, rules) : undefined;
  return accept({ ...state, game: newGame(rivals, rules, random, botFleet) });
}

/** The state after a move. A win is added to the scores by the move that ends the game, so it counts once. */
export function played(
  state: Saved,
  result: Result<Game, Refusal | NotationRefusal>,
  t: DeviceMessages,
  text?: string,
): Outcome {
  if (!result.ok) return refuse({ message: explain(t.refusals, result.refusal), text });
  const game = result.value;
  const winner = game.match.result?.winner ?? null;
  return accept({
    ...state,
    game,
    scores: winner === null || game.hinted ? state.scores : withWin(state.scores, game.rivals, winner),
  });
}

/** Reads the current choice from the set-up's fields. */
export function choiceFrom(before: Choice): Choice {
  const field = (name: string): HTMLInputElement | undefined => all<HTMLInputElement>(`#set-up [name=${name}]`)[0];
  const isChosen = (value: string): boolean => all(`[value=${value}]:checked`).length > 0;
  const variant = VARIANTS.find(isChosen) ?? before.variant;
  const ticked = field("noTouch")?.checked === true;
  const wasSuggested = variantById(before.variant).suggestsNoTouch;
  const implied = wasSuggested ? ticked && before.noTouchImplied === true : !ticked;
  const noTouchImplied = implied && variantById(variant).suggestsNoTouch;
  return {
    variant,
    noTouchImplied,
    level: LEVELS.find(isChosen) ?? before.level,
    noTouch: implied ? noTouchImplied : ticked,
    fireAgain: field("fireAgain")?.checked === true,
    names: pairOf((seat) => field(`name-${seat}`)?.value ?? ""),
  };
}
