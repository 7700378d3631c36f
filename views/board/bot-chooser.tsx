import type { JSX } from "hono/jsx/jsx-runtime";
import { LEVELS, type Level } from "../../src/bots/bot.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { Face } from "./face.tsx";

interface ChooserProps {
  readonly t: Pick<BoardMessages, "bots">;
}

function Bot({ level, t: { bots } }: ChooserProps & { level: Level }): JSX.Element {
  return (
    <>
      <Face id={level} />
      <b>{bots.levels[level]}</b> <small>{bots.habits[level]}</small>
    </>
  );
}

/** A portrait and a sentence for each level, as radio buttons. */
export function BotChooser({ chosen, t }: ChooserProps & { chosen: Level }): JSX.Element {
  return (
    <fieldset class="bots">
      <legend class="unseen">{t.bots.level}</legend>
      {LEVELS.map((level) => (
        <label>
          <input type="radio" name="level" value={level} checked={level === chosen} />
          <Bot level={level} t={t} />
        </label>
      ))}
    </fieldset>
  );
}

/** The same as submit buttons, for a page that refreshes itself and would lose a selection. */
export function BotButtons({ t }: ChooserProps): JSX.Element {
  return (
    <div class="bots">
      {LEVELS.map((level) => (
        <button type="submit" name="level" value={level}>
          <Bot level={level} t={t} />
        </button>
      ))}
    </div>
  );
}
