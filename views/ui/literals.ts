// Names, cells and codes are literal: a sentence must not reorder them, and a browser must not translate them.
// A name is marked as it enters a view, travels through any message as a string, and is dressed as the view leaves.

/** Unicode's "first strong isolate" and "pop directional isolate". */
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;
const LITERAL = /\u2068[^\u2068\u2069]*\u2069|\b[A-J](?:10|[1-9])(?:-[A-J]\d+)?\b/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** The text between two tags, if it may have a literal, unless it is in an element that can hold no other. */
const TEXT = />([^<]*?(?:\u2068|[A-J][1-9])[^<]*)(?=<(?!\/(?:title|option|text)))/g;
const LONE_CELL = /^[A-J](?:10|[1-9])$/;

/** Marks a name, or anything else that a person typed. */
export function literal(text: string): string {
  return `\u2068${unmarked(text)}\u2069`;
}

/** For data, such as a match's record. */
export function unmarked(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "");
}

/** For plain text. Only a name with right-to-left letters can be reordered, so only those keep their marks. */
export function finishText(text: string): string {
  return text.replace(ISOLATED, (name) => (RIGHT_TO_LEFT.test(name) ? name : unmarked(name)));
}

/** For rendered markup, in which text is already escaped. Attributes and the title are plain text. */
export function finishHtml(html: string): string {
  // A stepper's frames are long, and were finished before they were kept.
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
