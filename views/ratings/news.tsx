import type { JSX } from "hono/jsx/jsx-runtime";
import type { RatingNews } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";

/** What the match that has just ended did to the viewer's rating. */
export function RatingLine({ news, t: { ratings } }: { news: RatingNews; t: Messages }): JSX.Element {
  const { rating, change, unrated } = news;
  return (
    <div id="rating-news" data-rating={rating} data-change={change}>
      {unrated ? <p>{ratings.unrated[unrated](rating)}</p> : <b>{ratings.news(rating, change)}</b>}
    </div>
  );
}
