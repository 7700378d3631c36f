import { around, byId, on } from "../dom.ts";
import { enhanceCursor } from "../enhancers/cursor.ts";
import { fadeNotices } from "../enhancers/notices.ts";
import { say } from "../notice.ts";
import { keepCosmetics } from "../online/cosmetics.ts";
import { isAnswer, onHtmx } from "../online/htmx.ts";
import { browserZone } from "../online/zone.ts";
import { emit } from "../signals.ts";

enhanceCursor();
fadeNotices();

// Ignore the second click of a double click, because by then Buy has become Equip, or Equip has become Unequip.
on("click", (event) => event.detail > 1 && around(event, "[hx-post] button") && event.preventDefault());

onHtmx("config:request", ({ ctx: { request } }) => {
  say();
  const fields = request.body as FormData;
  if (fields.has("zone")) fields.set("zone", browserZone());
});

onHtmx("after:swap", () => {
  emit("drawn");
  keepCosmetics();
});

onHtmx("finally:request", ({ ctx }) => !isAnswer(ctx) && say(byId("shop")?.dataset.unreachable));
addEventListener("online", () => say());
