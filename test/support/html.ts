import { parseHTML } from "linkedom";

// Parsing a whole page costs more than serving it, so these cut out the part that is asked about.

export const parse = (html: string) =>
  parseHTML(html.startsWith("<!doctype") ? html : `<html><body>${html}</body></html>`).document;

/** The markup of the element with this id, or an empty string if there is none. */
export function elementWithId(html: string, id: string) {
  const attribute = html.indexOf(` id="${id}"`);
  if (attribute < 0) return "";
  const rest = html.slice(html.lastIndexOf("<", attribute));
  const [name] = rest.slice(1).split(" ", 1);
  let depth = 0;
  for (const { 0: tag, index } of rest.matchAll(new RegExp(`</?${name}(?: [^>]*)?>`, "g"))) {
    if (!tag.endsWith("/>")) depth += tag.startsWith("</") ? -1 : 1;
    if (depth === 0) return rest.slice(0, index + tag.length);
  }
  return rest;
}

/** The markup of the forms that hold this text, except for those in a closed dialog. */
export function formsWith(html: string, text: string) {
  const forms = html.replace(/<dialog(?![^>]* open[ =>]).*?<\/dialog>/gs, "").match(/<form.*?<\/form>/gs) ?? [];
  return forms.filter((form) => form.includes(text)).join("");
}
