import type { JSX } from "hono/jsx/jsx-runtime";
import { LEVELS } from "../../src/bots/bot.ts";
import { SEATS } from "../../src/engine/match/seat.ts";
import { RulesFields, Switch } from "../board/switches.tsx";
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
  const { device, bots } = t;
  return (
    <div id="set-up">
      <h1 tabindex={-1}>{device.title}</h1>
      <p>{device.lead}</p>
      <Scoreboard scores={scores} t={t} />
      <div class="cards">
        <form class="card" {...deviceActions("play-bot")}>
          <h2>{device.botTitle}</h2>
          <fieldset class="levels">
            <legend class="unseen">{device.level}</legend>
            {LEVELS.map((level) => (
              <Switch
                name="level"
                value={level}
                checked={level === choice.level}
                label={bots.levels[level]}
                detail={bots.habits[level]}
              />
            ))}
          </fieldset>
          <button type="submit" class="button primary">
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
        <form class="card" {...deviceActions("online-rules")}>
          <h2>{device.rulesTitle}</h2>
          <div class="choice-sets">
            <RulesFields choice={choice} t={t} />
          </div>
          <button type="submit" class="button">
            {device.onlineRules}
          </button>
        </form>
      </div>
    </div>
  );
}
