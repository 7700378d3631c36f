import type { Clock } from "./clock.ts";

/** A cache whose entries expire a fixed time after they are set. */
export interface Memo<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
  deleteWhere(test: (value: Value) => boolean): void;
}

export function createMemo<Value>(clock: Clock, lastsMs: number): Memo<Value> {
  const entries = new Map<string, { value: Value; until: number }>();
  let sweepAt = 0;

  function deleteEntries(test: (value: Value, until: number) => boolean): void {
    for (const [key, { value, until }] of entries) {
      if (test(value, until)) entries.delete(key);
    }
  }

  return {
    get(key) {
      const entry = entries.get(key);
      return entry && entry.until > clock.now() ? entry.value : undefined;
    },
    set(key, value) {
      const now = clock.now();
      if (now >= sweepAt) {
        sweepAt = now + lastsMs;
        deleteEntries((_, until) => until <= now);
      }
      entries.set(key, { value, until: now + lastsMs });
    },
    delete: (key) => void entries.delete(key),
    deleteWhere: deleteEntries,
  };
}
