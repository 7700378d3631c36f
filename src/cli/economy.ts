import { setFlagsFromString } from "node:v8";
import { jsx } from "hono/jsx";

/** Two settings of the process that serves. */
export function economise(): void {
  // V8 would otherwise let the heap grow to several times what is alive in it.
  setFlagsFromString("--heap-growing-percent=60");

  // On its first render, Hono's JSX looks for AsyncLocalStorage, which on Node 20 slows every promise from then on.
  // It needs that only for context in async components, and ours are all synchronous.
  const { getBuiltinModule } = process;
  process.getBuiltinModule = (() => undefined) as unknown as typeof getBuiltinModule;
  String(jsx("p", {}));
  process.getBuiltinModule = getBuiltinModule;
}
