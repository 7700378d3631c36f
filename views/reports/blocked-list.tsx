import type { JSX } from "hono/jsx/jsx-runtime";
import type { Block } from "../../src/features/blocks/index.ts";
import { SIGNED_IN, Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";

export function BlockedList({ blocked, t }: { blocked: readonly Block[]; t: Messages }): JSX.Element {
  return (
    <section id="blocked" class="card">
      <h2>{t.moderation.blockedList}</h2>
      <ul class="match-list">
        {blocked.map(({ number, name, isBot }) => (
          <li>
            <span class="about">{isBot ? t.developers.tagged(literal(name)) : literal(name)}</span>
            <UnblockForm number={number} back="/account" t={t} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function UnblockForm({ number, back, t }: { number: number; back: string; t: Messages }): JSX.Element {
  return (
    <form method="post" action="/account/unblock">
      <Ticket ticket={SIGNED_IN} />
      <input type="hidden" name="number" value={number} />
      <input type="hidden" name="back" value={back} />
      <button type="submit" class="button">
        {t.moderation.unblock}
      </button>
    </form>
  );
}
