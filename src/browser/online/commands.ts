import { fleetText } from "../../engine/board/ship.ts";
import { byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit, hear } from "../signals.ts";
import { dataOf, htmx, isAnswer, isCommand, onHtmx } from "./htmx.ts";

/** Carries the enhancers' commands to the server, and says when one does not get there. */
export function sendCommands(): void {
  let unanswered = 0;
  // `draft` and `anyLost` are kept until every command has been answered.
  let draft: string | undefined;
  let anyLost = false;
  const keptTurns = new Set<string | null | undefined>();

  hear("place", (fleet) => {
    draft = fleetText(fleet);
    void htmx.ajax("POST", `${dataOf("match").path}/fleet`, { source: "#stage", values: { fleet: draft } });
  });

  addEventListener("online", () => say());

  onHtmx("config:request", ({ ctx }) => {
    if (!isCommand(ctx)) return;
    unanswered++;
    byId<HTMLDialogElement>("talk-dialog")?.close();
    say();
    say("", "field-error");
  });

  // A command may have waited in the queue, so its layout and turn are filled in only as it is sent.
  onHtmx("before:request", ({ ctx: { request } }, event) => {
    const fields = request.body as URLSearchParams | null;
    if (fields?.has("layout")) fields.set("layout", draft ?? byId<HTMLInputElement>("layout")?.value ?? "");
    // Drop a shot or a target that was queued behind a lost command, since the player chose it expecting that to work.
    if (anyLost && fields?.has("turn")) event.preventDefault();
    // A shot that waited behind a hit is meant for the turn that the hit earned, and for no later one.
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
      anyLost = true;
    }
    if (--unanswered > 0) return;
    draft = undefined;
    anyLost = false;
    emit("settled");
  });
}
