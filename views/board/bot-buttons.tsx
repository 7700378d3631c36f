import type { JSX } from "hono/jsx/jsx-runtime";
import { LEVELS } from "../../src/bots/bot.ts";
import type { Messages } from "../messages/messages.ts";

/** One press starts a match, so that a page that refreshes itself has no choice to lose. */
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
