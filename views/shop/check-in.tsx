import type { JSX } from "hono/jsx/jsx-runtime";
import { Ticket } from "../lobby/forms.tsx";
import { type ShopProps, shopAction } from "./props.ts";

export function CheckIn({ page, balance, ticket, refused }: ShopProps): JSX.Element {
  const { shop } = page.t;
  const { checkInWaits, streak, nextReward, rewards } = balance;
  // Once a streak is longer than the row, every day stays filled, except the last while a check-in is waiting.
  const filled = Math.min(streak, rewards.length - (checkInWaits ? 1 : 0));
  const refusal = refused && refused.item === undefined ? refused.message : undefined;
  return (
    <section id="check-in" class="card">
      <div>
        <h2>{shop.checkInTitle}</h2>
        <p role="status">{refusal ?? (checkInWaits ? shop.today(nextReward) : shop.tomorrow(streak, nextReward))}</p>
      </div>
      <ol class="streak">
        {rewards.map((reward, index) => (
          <li class={index < filled ? "reached" : checkInWaits && index === filled ? "next" : undefined}>
            <small>{shop.dayNumber(index + 1)}</small> <b>{reward}</b>
            {index < filled && <span class="unseen">, {shop.dayDone}</span>}
          </li>
        ))}
      </ol>
      <form {...shopAction("check-in")}>
        <Ticket ticket={ticket} />
        <input type="hidden" name="zone" value="" />
        {/* The button is never disabled, since it may already be tomorrow in the browser's time zone. */}
        <button type="submit" class={checkInWaits ? "button primary" : "button"}>
          {shop.checkIn}
        </button>
      </form>
    </section>
  );
}
