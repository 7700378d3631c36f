export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}

/** Returns the value or throws. Use it for input that the program itself wrote, where a refusal means a bug. */
export function unwrap<Value>(result: Result<Value, { readonly reason: string }>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.refusal.reason}`);
  return result.value;
}
