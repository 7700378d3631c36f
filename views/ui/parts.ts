import type { JSX } from "hono/jsx/jsx-runtime";

/** One element of a page, with an id, that an update can replace by itself. */
export interface Part<Props> {
  readonly render: (props: Props) => JSX.Element;
  /** Plain data that differs whenever the element would. It is compared in place of the markup. */
  readonly inputs: (props: Props) => unknown;
}

/** Renders only the parts whose inputs differ. */
export function changedParts<Props>(parts: readonly Part<Props>[], before: Props, after: Props): JSX.Element[] {
  return parts.filter(({ inputs }) => !isSame(inputs(before), inputs(after))).map(({ render }) => render(after));
}

// Values are compared, since a match that is loaded again is made of new objects.
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((value, index) => isSame(value, other[index]));
  }
  return isObject(one) && isObject(other) && isSame(Object.entries(one), Object.entries(other));
}

function isObject(value: unknown): value is object {
  // Anything else, such as a Map or a Date, has no entries to compare, and so counts as changed.
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
