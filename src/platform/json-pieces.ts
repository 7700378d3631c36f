/**
 * Writes what `JSON.stringify(value, null, 2)` would, a piece at a time. An async iterable among an object's fields is
 * written as an array, one item at a time. It may yield `undefined` to let other work run without adding an item.
 */
export async function* jsonPieces(value: unknown, indent = ""): AsyncGenerator<string> {
  const inner = `${indent}  `;
  let separator = "";
  if (isAsyncIterable(value)) {
    yield "[";
    for await (const item of value) {
      yield item === undefined ? "" : `${separator}\n${inner}${indented(item, inner)}`;
      if (item !== undefined) separator = ",";
    }
    yield separator ? `\n${indent}]` : "]";
  } else if (holdsIterable(value)) {
    yield "{";
    for (const [name, field] of Object.entries(value)) {
      if (field === undefined) continue;
      yield `${separator}\n${inner}${JSON.stringify(name)}: `;
      yield* jsonPieces(field, inner);
      separator = ",";
    }
    yield `\n${indent}}`;
  } else {
    yield indented(value, indent);
  }
}

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

function holdsIterable(value: unknown): value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return Object.values(value).some((field) => isAsyncIterable(field) || holdsIterable(field));
}
