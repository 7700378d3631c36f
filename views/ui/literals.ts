// Names, cells and codes are literal: a sentence must not reorder them, and a browser must not translate them. A name
// gets Unicode isolate marks as it enters a view, so that it can pass through any message as a string. `finishHtml`
// then wraps it in a `<bdi>` element.

/** Unicode's "first strong isolate" and "pop directional isolate". */
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;
const LITERAL = /\u2068[^\u2068\u2069]*\u2069|\b[A-J](?:10|[1-9])(?:-[A-J]\d+)?\b/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Matches text between tags that may hold a literal, except where it is marked already or cannot contain a `<bdi>`. */
const TEXT = />(?!<)(?<!<b translate="no">)([^<]*?(?:\u2068|[A-J][1-9])[^<]*)(?=<(?!\/(?:title|option|text|pre)))/g;
const LONE_CELL = /^[A-J](?:10|[1-9])$/;

/** Marks a name, or anything else that a person typed. */
export function literal(text: string): string {
  return `\u2068${unmarked(text)}\u2069`;
}

/** Removes the marks, for output that is data, such as a match's record. */
export function unmarked(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "");
}

/** Finishes plain text. Only a name with right-to-left letters can be reordered, so only those keep their marks. */
export function finishText(text: string): string {
  return text.replace(ISOLATED, (name) => (RIGHT_TO_LEFT.test(name) ? name : unmarked(name)));
}

/** Wraps the literals in rendered, escaped markup. Attributes and the title are treated as plain text. */
export function finishHtml(html: string): string {
  // Skip a stepper's frames, which are long and were already finished by `framesMarkup`.
  const start = html.indexOf("<template>");
  if (start >= 0) {
    const end = html.lastIndexOf("</template>");
    return finishHtml(html.slice(0, start)) + html.slice(start, end) + finishHtml(html.slice(end));
  }
  const wrapped = html.replace(TEXT, (_, text: string) => `>${wrapLiterals(text)}`);
  return finishText(wrapped.replace(/<bdi>(<bdi [^<]+<\/bdi>)<\/bdi>/g, "$1"));
}

function wrapLiterals(text: string): string {
  if (LONE_CELL.test(text)) return `<bdi translate="no">${text}</bdi>`;
  let isAlone = false;
  const wrapped = text.replace(LITERAL, (part) => {
    isAlone = part === text;
    // In a sentence the marks stay, since scripts copy its text into titles, announcements and notifications.
    return `<bdi translate="no">${isAlone ? unmarked(part) : part}</bdi>`;
  });
  // A sentence stays one node, or a flex or grid parent would lay its pieces out apart.
  return isAlone || wrapped === text ? wrapped : `<span>${wrapped}</span>`;
}
