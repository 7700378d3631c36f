import { escapeToBuffer, type HtmlEscapedString, raw } from "hono/utils/html";

// The build points the browser's JSX here. Hono's runtime is made for streaming and async components, which the views
// do not use, and would be a tenth of offline play's script. test/views/jsx-runtime.test.tsx holds the two equal.

type Props = Readonly<Record<string, unknown>>;

const VOID_TAG = /^(br|col|hr|img|input|link|meta|source|wbr)$/;
/** These are written out as "true" or "false". Any other attribute is present if true and left out if false. */
const SPELT_OUT = /-|^(draggable|spellcheck)$/;

function escaped(text: string): string {
  const buffer: [string] = [""];
  escapeToBuffer(text, buffer);
  return buffer[0];
}

function markupOf(child: unknown): string {
  if (Array.isArray(child)) return child.map(markupOf).join("");
  if (child === null || child === undefined || typeof child === "boolean") return "";
  return (child as HtmlEscapedString).isEscaped ? String(child) : escaped(String(child));
}

function attribute([name, value]: [string, unknown]): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean" && !SPELT_OUT.test(name)) return value ? ` ${name}=""` : "";
  return ` ${name}="${escaped(String(value))}"`;
}

export function jsx(tag: string | ((props: Props) => unknown), props: Props): HtmlEscapedString {
  if (typeof tag !== "string") return raw(markupOf(tag(props)));
  const { children, ...attributes } = props;
  const start = `<${tag}${Object.entries(attributes).map(attribute).join("")}`;
  return raw(VOID_TAG.test(tag) ? `${start}/>` : `${start}>${markupOf(children)}</${tag}>`);
}

/** @alias */
export const jsxs = jsx;

export function Fragment({ children }: Props): unknown {
  return children;
}
