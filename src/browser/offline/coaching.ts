import type { DeviceMessages } from "../../../views/messages/messages.ts";
import type { Hint } from "../../../views/offline/props.ts";
import { facesOf, namesOf } from "../../../views/offline/scoreboard.tsx";
import type { Chart } from "../../engine/board/chart.ts";
import { opponentOf } from "../../engine/match/seat.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import { all } from "../dom.ts";
import { showWorking } from "../enhancers/working.ts";
import type { OfflineAnalysis } from "../entries/offline-analysis.tsx";
import { hear } from "../signals.ts";
import { analysisOnDemand } from "./analysis-loader.ts";
import type { Game } from "./game.ts";

interface Host {
  readonly t: DeviceMessages;
  game(): Game | undefined;
  /** Is called when a hint is ready, with the game marked as hinted. */
  onHint(game: Game): void;
  onFailure(): void;
}

export interface Coaching {
  /** Runs the command if it is `hint`, `coach` or `review`, and returns whether it was one of them. */
  takes(command: string | undefined): boolean;
  /** The hint for the chart that is on the screen, if one was taken. */
  hint(): Hint | undefined;
}

/** Analysis takes a moment, so a result is dropped if the game has moved on or the device has changed hands. */
export function startCoaching({ t, game: present, onHint, onFailure }: Host): Coaching {
  const analysis = analysisOnDemand(t, onFailure);
  let taken: { readonly chart: Chart; readonly hint: Hint } | undefined;
  hear("reset", () => {
    taken = undefined;
  });

  async function hint(game: Game, loaded: OfflineAnalysis): Promise<void> {
    const chart = chartInSight(game);
    if (!chart) return;
    const found = await loaded.hint(chart, game.match.rules);
    const now = present();
    if (!now || chartInSight(now) !== chart) return;
    taken = { chart, hint: found };
    onHint({ ...now, hinted: true });
  }

  function coach(game: Game, loaded: OfflineAnalysis): Promise<void> {
    const { rules, seas } = game.match;
    return loaded.coach({ rules, fleet: seas[game.holder].fleet }, () => present() === game);
  }

  async function review({ match, rivals }: Game, loaded: OfflineAnalysis): Promise<void> {
    if (match.phase !== "over") return;
    const view = viewFor(match, "level" in rivals ? 0 : "spectator");
    await loaded.review(view, { names: namesOf(rivals, t), faces: facesOf(rivals) }, () => present()?.match === match);
  }

  const commands = new Map(Object.entries({ hint, coach, review }));
  return {
    takes(command = "") {
      const run = commands.get(command);
      const game = present();
      if (run && game)
        showWorking(
          all(`#game [data-command=${command}] button`)[0],
          analysis().then((loaded) => run(game, loaded)),
        ).catch(onFailure);
      return run !== undefined;
    },
    hint: () => (taken?.chart === chartInSight(present()) ? taken?.hint : undefined),
  };
}

function chartInSight(game: Game | undefined): Chart | undefined {
  return game?.match.phase === "battle" && !game.covered ? game.match.seas[opponentOf(game.holder)].chart : undefined;
}
