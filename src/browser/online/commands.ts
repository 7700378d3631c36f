import { fleetText } from "../../engine/ship.ts";
import { byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit, hear } from "../signals.ts";
import { dataOf, htmx, isAnswer, isCommand, onHtmx } from "./htmx.ts";

/** Carries the enhancers' commands to the server, and says when one does not get there. */
export function sendCommands(): void {
  let unanswered = 0;
  const keptTurns = new Set<string | null | undefined>();

  hear("place", (fleet) => {
    void htmx.ajax("POST", `${dataOf("match").path}/fleet`, { source: "#stage", values: { fleet: fleetText(fleet) } });
  });

  onHtmx("config:request", ({ ctx }) => {
    if (!isCommand(ctx)) return;
    unanswered++;
    byId<HTMLDialogElement>("talk-dialog")?.close();
    say();
    say("", "field-error");
  });

  // A shot that waited behind a hit is meant for the turn that the hit earned, and for no later one.
  onHtmx("before:request", ({ ctx: { request } }) => {
    const fields = request.body as URLSearchParams | null;
    while (keptTurns.has(fields?.get("turn"))) fields?.set("turn", String(Number(fields.get("turn")) + 1));
  });

  onHtmx("finally:request", ({ ctx }) => {
    if (!isCommand(ctx)) return;
    const ok = ctx.response?.raw.ok;
    const turn = (ctx.request.body as URLSearchParams).get("turn");
    if (ok && turn && /data-turn="you".*id="shots-turn"/s.test(ctx.text ?? "")) keptTurns.add(turn);
    if (ok && ctx.sourceElement.id === "typed-shot") (ctx.sourceElement as HTMLFormElement).cell.value = "";
    if (!isAnswer(ctx)) {
      say(dataOf("match").unreachable);
      emit("doubt");
    }
    if (--unanswered === 0) emit("settled");
  });
}
