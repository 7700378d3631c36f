import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";

export interface OperatorProps {
  readonly contact: string | undefined;
  /** The operator's own text for this page. It is plain, and a blank line starts a paragraph. */
  readonly ownText: string;
}

export function OperatorCard({ contact, ownText, t }: OperatorProps & { t: Messages }): JSX.Element {
  const href = contact && linkTo(contact);
  return (
    <section id="contact" class="card">
      <h2>{t.about.contact}</h2>
      <p>{href ? <a href={href}>{literal(contact)}</a> : contact ? literal(contact) : t.about.noContact}</p>
      {ownText
        .split(/\n\s*\n/)
        .filter(Boolean)
        .map((paragraph) => (
          <p class="own-text" dir="auto">
            {paragraph}
          </p>
        ))}
    </section>
  );
}

function linkTo(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : undefined;
}
