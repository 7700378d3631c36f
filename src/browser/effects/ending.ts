import { all, around, byId, on } from "../dom.ts";
import { hear, type News } from "../signals.ts";
import { isStill } from "./sprites.ts";

/** How long the battle stays on screen after its last sinking. */
export const FINALE_MS = 1500;

/** Keeps the battle on screen until its last sinking has been seen. */
export function holdFinale({ landed, moment }: News): void {
  const isEnd = moment === "won" || moment === "lost" || moment === "drawn";
  if (!isEnd || isStill() || !landed.some(({ dataset }) => dataset.state === "sunk")) return;
  document.body.classList.add("finale");
  setTimeout(() => document.body.classList.remove("finale"), FINALE_MS);
}

/** Fetches the review's sentence, and offers the system's own sharing where there is one. */
export function enhanceEnding(): void {
  const fill = (): void => {
    byId("send")?.toggleAttribute("hidden", !navigator.share);
    fetchVerdict().catch(() => {});
  };
  hear("drawn", fill);
  fill();
  // Closing the system's sheet without sending rejects too.
  on("click", (event) => around(event, "#send") && send().catch(() => {}));
}

async function fetchVerdict(): Promise<void> {
  const card = byId("verdict");
  const url = card?.dataset.url;
  if (!card || !url || card.ariaBusy) return;
  card.ariaBusy = "true";
  try {
    const response = await fetch(url);
    if (response.status === 200 && !response.redirected) card.outerHTML = await response.text();
  } finally {
    card.ariaBusy = null;
  }
}

async function send(): Promise<void> {
  const url = byId<HTMLAnchorElement>("match-link")?.href;
  const picture = await (await fetch(all<HTMLImageElement>("#share-dialog img")[0]?.src ?? "")).blob();
  const withPicture = { url, files: [new File([picture], "flotilla.png", { type: "image/png" })] };
  await navigator.share(navigator.canShare?.(withPicture) ? withPicture : { url });
}
