import { LRUCache } from "lru-cache";
import type { WebContext } from "./context.ts";
import { DRAWING_COSTS } from "./limits/figures.ts";

const MOST_BYTES = 24 * 1024 * 1024;

type Drawn = string | Uint8Array<ArrayBuffer>;

/** An LRU cache of what is costly to render and cannot change, such as a finished match's frames. */
export interface RenderCache {
  /** The key must hold all that the result depends on. Only a cache miss counts against the visitor's rate limit. */
  keep<Value extends Drawn>(
    c: WebContext,
    kind: keyof typeof DRAWING_COSTS,
    key: readonly unknown[],
    draw: () => Value | Promise<Value>,
  ): Promise<Value>;
}

export function createRenderCache(charge: (c: WebContext, cost: number) => void, mostBytes = MOST_BYTES): RenderCache {
  // Text is kept as bytes, which is half its size as a string and lets go of the pieces that it was joined from.
  const kept = new LRUCache<string, { bytes: Uint8Array<ArrayBuffer>; isText: boolean }>({
    maxSize: mostBytes,
    sizeCalculation: ({ bytes }, key) => bytes.length + key.length,
  });
  return {
    async keep<Value extends Drawn>(
      c: WebContext,
      kind: keyof typeof DRAWING_COSTS,
      parts: readonly unknown[],
      draw: () => Value | Promise<Value>,
    ) {
      const key = JSON.stringify([kind, ...parts]);
      const found = kept.get(key);
      if (found) return (found.isText ? new TextDecoder().decode(found.bytes) : found.bytes) as Value;
      charge(c, DRAWING_COSTS[kind]);
      const drawn: Drawn = await draw();
      const isText = typeof drawn === "string";
      kept.set(key, { bytes: isText ? new TextEncoder().encode(drawn) : drawn, isText });
      return drawn as Value;
    },
  };
}
