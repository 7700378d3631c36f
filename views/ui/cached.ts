import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";

type Component<Props> = (props: Props) => JSX.Element;

/**
 * Wraps a component, so that each of its forms is rendered once for each language. The key must name everything else
 * that the markup depends on. Nothing is ever evicted, so there must be few keys, and none made of a player's text.
 */
export function cached<Props extends { readonly t: object }>(
  component: Component<Props>,
  keyOf: (props: Props) => string,
): Component<Props> {
  const byLanguage = new WeakMap<object, Map<string, JSX.Element>>();
  return (props) => {
    const rendered = byLanguage.get(props.t) ?? new Map<string, JSX.Element>();
    const key = keyOf(props);
    const found = rendered.get(key);
    if (found) return found;
    const markup = raw(String(component(props)));
    byLanguage.set(props.t, rendered.set(key, markup));
    return markup;
  };
}
