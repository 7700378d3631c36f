import type { RequestListener } from "node:http";

const GATHER_MS = 10;
/** With this many requests in a tenth of a second, waiting will gather several. */
const BUSY = 20;

/**
 * A busy server takes its requests a few at a time. Each then finds the processor's caches warm, and their shots share
 * a statement, which is worth far more than the wait costs. A quiet server makes nobody wait.
 */
export function inBursts(handler: RequestListener): RequestListener {
  const waiting: Parameters<RequestListener>[] = [];
  let tenth = 0;
  let counts = { before: 0, now: 0 };

  function release(): void {
    for (const exchange of waiting.splice(0)) handler(...exchange);
  }

  return (request, response) => {
    const now = Math.floor(performance.now() / 100);
    if (now !== tenth) counts = { before: now === tenth + 1 ? counts.now : 0, now: 0 };
    tenth = now;
    counts.now++;
    if (counts.before < BUSY && waiting.length === 0) handler(request, response);
    else if (waiting.push([request, response]) === 1) setTimeout(release, GATHER_MS);
  };
}
