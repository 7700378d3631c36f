import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

/** Turning them on takes the page's script, which shows its button only where the browser can do it. */
export function PushCard({ subscribed, t }: { subscribed: boolean; t: Messages }): JSX.Element {
  const { push } = t.inbox;
  return (
    <section id="notifications" class="card">
      <h2>{push.title}</h2>
      <p>
        {push.detail} {subscribed && push.isOn}
      </p>
      {subscribed ? (
        <form id="push-off" method="post" action="/push/unsubscribe">
          <button type="submit" class="button">
            {push.off}
          </button>
        </form>
      ) : (
        <>
          <p id="push-note" role="status" data-failed={push.failed}>
            {push.unsupported}
          </p>
          <div id="push-on" hidden>
            <button type="button" class="button">
              {push.on}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
