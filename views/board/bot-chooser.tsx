import type { JSX } from "hono/jsx/jsx-runtime";
import { LEVELS, type OnlineLevel } from "../../src/bots/bot.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { Face } from "./face.tsx";

export interface OfferedBot {
  readonly level: OnlineLevel;
  readonly name: string;
  readonly habit: string;
}

export function offeredLevels({ bots }: Pick<BoardMessages, "bots">): OfferedBot[] {
  return LEVELS.map((level) => ({ level, name: bots.levels[level], habit: bots.habits[level] }));
}

function Bot({ level, name, habit }: OfferedBot): JSX.Element {
  return (
    <>
      <Face id={level} />
      <b>{name}</b> <small>{habit}</small>
    </>
  );
}

interface ChooserProps {
  readonly offered: readonly OfferedBot[];
  readonly chosen: OnlineLevel;
  readonly t: Pick<BoardMessages, "bots">;
}

/** A portrait and a sentence for each level, as radio buttons. */
export function BotChooser({ offered, chosen, t }: ChooserProps): JSX.Element {
  return (
    <fieldset class="bots">
      <legend class="unseen">{t.bots.level}</legend>
      {offered.map((bot) => (
        <label>
          <input type="radio" name="level" value={bot.level} checked={bot.level === chosen} />
          <Bot {...bot} />
        </label>
      ))}
    </fieldset>
  );
}

/** The same as submit buttons, for a page that refreshes itself and would lose a selection. */
export function BotButtons({ offered }: Pick<ChooserProps, "offered">): JSX.Element {
  return (
    <div class="bots">
      {offered.map((bot) => (
        <button type="submit" name="level" value={bot.level}>
          <Bot {...bot} />
        </button>
      ))}
    </div>
  );
}
