import { byId } from "../dom.ts";

// Shows an entrant who has wandered off that their match is ready. It does not open the match, since they may be in
// the middle of another.

const POLL_MS = 4000;

let shown = "";

async function ask(): Promise<void> {
  if (document.hidden) return;
  const response = await fetch("/tournaments/banner", { headers: { "HX-Request": "true" } });
  if (response.status === 410) clearInterval(timer);
  else if (!response.ok) return;
  const [banner, markup] = [byId("match-banner"), await response.text()];
  // A screen reader would read the same markup out again.
  if (banner && markup !== shown) banner.innerHTML = markup;
  shown = markup;
}

const tryAsk = (): void => void ask().catch(() => {});
const timer = setInterval(tryAsk, POLL_MS);
tryAsk();
