import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf } from "../../src/engine/match/seat.ts";
import { Battle } from "../board/battle.tsx";
import type { BoardProps, Rejected } from "../board/board-props.ts";
import { Face } from "../board/face.tsx";
import { Figures } from "../board/figures.tsx";
import { Placing } from "../board/placing.tsx";
import { RulesInFull } from "../board/rules-list.tsx";
import { Notice, Status } from "../board/status.tsx";
import type { DeviceMessages } from "../messages/messages.ts";
import { CloseButton, Dialog } from "../ui/dialog.tsx";
import { awaitsEndTurn, gameWords } from "./game-words.ts";
import { type DeviceAction, deviceActions, type GameView } from "./props.ts";
import { facesOf, namesOf, Scoreboard } from "./scoreboard.tsx";

interface GameProps {
  readonly game: GameView;
  readonly t: DeviceMessages;
  readonly rejected?: Rejected;
}

/** A game on the device. It is laid out as an online match is, from the same components. */
export function Game(props: GameProps): JSX.Element {
  const { game, t } = props;
  const { view, covered } = game;
  const { device } = t;
  return (
    <div id="game">
      <Scoreboard scores={[game.score]} t={t} hinted={game.hinted} />
      <div id="match">
        <div class="bar">
          <Status view={view} {...gameWords(game, t)} attributes={covered ? { "data-turn": undefined } : {}}>
            {awaitsEndTurn(game) && <Press action="end-turn" label={device.endTurn} classes="primary" id="control" />}
            {view.phase === "battle" && !covered && !awaitsEndTurn(game) && (
              <form id="ask-hint" {...deviceActions("hint")}>
                <button type="submit" class="button" data-opens={game.hinted ? undefined : "hint"}>
                  {device.hint}
                </button>
              </form>
            )}
          </Status>
          <Notice />
        </div>
        <div id="stage" data-layout={covered ? "covered" : view.phase}>
          <Scene {...props} />
          {view.phase === "placing" && !covered && (
            <Press action="coach" label={device.testFleet} classes="" id="test-fleet" />
          )}
        </div>
        <Dialog name="rules" title={t.rules.title}>
          <RulesInFull rules={view.rules} t={t} />
          <CloseButton>{t.rules.close}</CloseButton>
        </Dialog>
      </div>
    </div>
  );
}

function Scene({ game, t, rejected }: GameProps): JSX.Element {
  const { view, score, holder, covered } = game;
  const names = namesOf(score, t);
  // A second player shares the owner's water, hulls and effect, but not their flag or title.
  const { fleet, sea, effect } = game.cosmetics;
  const cosmetics = [game.cosmetics, "names" in score ? { fleet, sea, effect } : {}] as const;
  const board: BoardProps = {
    view,
    names,
    cosmetics,
    faces: facesOf(score),
    t,
    actions: deviceActions,
    rejected,
    overlay: game.hint && raw(game.hint.map),
  };
  if (covered) {
    const name = names[holder];
    return (
      <section id="cover" class="card scene">
        <Face id={board.faces?.[holder]} />
        <div>
          <h2 tabindex={-1}>{t.device.passTo(name)}</h2>
          <p>{view.phase === "placing" ? t.device.toPlace(name, names[opponentOf(holder)]) : t.device.toFire(name)}</p>
          <Press action="continue" label={t.device.continue} classes="primary large" />
        </div>
      </section>
    );
  }
  if (view.phase === "placing") return <Placing {...board} seat={holder} />;
  return (
    <>
      {view.phase === "over" && (
        <section id="ending" tabindex={-1}>
          <div id="next-match">
            <div class="steps">
              <Press action="rematch" label={t.board.rematch} classes="primary" />
              <Press action="review" label={t.device.review} classes="" />
              <Press action="leave" label={t.device.newGame} classes="" />
            </div>
          </div>
          <div class="card">
            <Figures {...board} ownName={names[holder]} />
          </div>
        </section>
      )}
      <Battle {...board} />
    </>
  );
}

function Press({
  action,
  label,
  classes,
  id,
}: {
  action: DeviceAction;
  label: string;
  classes: string;
  id?: string;
}): JSX.Element {
  return (
    <form id={id} {...deviceActions(action)}>
      <button type="submit" class={`button ${classes}`}>
        {label}
      </button>
    </form>
  );
}
