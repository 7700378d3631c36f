import type { JSX } from "hono/jsx/jsx-runtime";
import { SEATS } from "../../src/engine/match/seat.ts";
import { BotChooser, offeredLevels } from "../board/bot-chooser.tsx";
import { RulesFields } from "../board/switches.tsx";
import type { DeviceMessages } from "../messages/messages.ts";
import { FieldError } from "../ui/field-error.tsx";
import { type Choice, deviceActions, type Score } from "./props.ts";
import { Scoreboard } from "./scoreboard.tsx";

const LONGEST_NAME = 24;

interface SetUpProps {
  readonly choice: Choice;
  readonly scores: readonly Score[];
  readonly t: DeviceMessages;
  readonly nameError?: string;
}

export function SetUp({ choice, scores, t, nameError }: SetUpProps): JSX.Element {
  const { device } = t;
  return (
    <div id="set-up" class="chooser">
      <header>
        <h1 tabindex={-1}>{device.title}</h1>
        <p>{device.lead}</p>
      </header>
      <Scoreboard scores={scores} t={t} />
      <form class="compact-rules" {...deviceActions("online-rules")}>
        <RulesFields choice={choice} t={t} />
        <button type="submit" class="link">
          {device.onlineRules}
        </button>
      </form>
      <form {...deviceActions("play-bot")}>
        <BotChooser offered={offeredLevels(t)} chosen={choice.level} t={t} />
        <button type="submit" class="button large primary">
          {device.playBot}
        </button>
      </form>
      <form class="card" {...deviceActions("play-two")}>
        <h2>{device.twoTitle}</h2>
        <div class="typed names">
          {SEATS.map((seat) => (
            <>
              <label for={`name-${seat}`}>{device.nameOf(device.players[seat])}</label>
              <input
                id={`name-${seat}`}
                type="text"
                name={`name-${seat}`}
                value={choice.names[seat]}
                placeholder={device.players[seat]}
                maxlength={LONGEST_NAME}
                autocomplete="off"
              />
            </>
          ))}
          <FieldError message={nameError} />
        </div>
        <button type="submit" class="button">
          {device.twoPlayers}
        </button>
      </form>
    </div>
  );
}
