import { fleetText } from "../../engine/ship.ts";
import { byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit, hear } from "../signals.ts";
import { dataOf, htmx, isCommand, onHtmx } from "./htmx.ts";

/** Carries the enhancers' commands to the server, and says when one does not get there. */
export function sendCommands(): void {
  let unanswered = 0;

  hear("place", (fleet) => {
    void htmx.ajax("POST", `${dataOf("match").path}/fleet`, { source: "#stage", values: { fleet: fleetText(fleet) } });
  });

  onHtmx("config:request", ({ ctx }) => {
    if (!isCommand(ctx)) return;
    unanswered++;
    say();
    say("", "field-error");
  });

  // A shot that waited behind a hit is meant for the turn that the hit earned.
  onHtmx("before:request", ({ ctx: { request } }) => {
    const turn = byId<HTMLInputElement>("shots-turn")?.value;
    if (turn && request.body instanceof URLSearchParams && request.body.has("turn")) request.body.set("turn", turn);
  });

  onHtmx("finally:request", ({ ctx }) => {
    if (!isCommand(ctx)) return;
    const ok = ctx.response?.raw.ok;
    if (ok && ctx.sourceElement.id === "typed-shot") (ctx.sourceElement as HTMLFormElement).cell.value = "";
    // A proxy's error page is not one of our answers.
    if (!ok && !ctx.text?.includes("hx-swap-oob")) {
      say(dataOf("match").unreachable);
      emit("doubt");
    }
    if (--unanswered === 0) emit("settled");
  });
}
