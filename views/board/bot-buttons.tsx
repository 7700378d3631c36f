import type { JSX } from "hono/jsx/jsx-runtime";
import { LEVELS } from "../../src/bots/bot.ts";
import type { Messages } from "../messages/messages.ts";

/** Each level is a submit button, because a page that refreshes itself would lose a selection made in a field. */
export function BotButtons({ t }: { t: Pick<Messages, "bots"> }): JSX.Element {
  return (
    <div class="bot-buttons">
      {LEVELS.map((level) => (
        <button type="submit" name="level" value={level} class="button">
          {t.bots.levels[level]}
        </button>
      ))}
    </div>
  );
}
