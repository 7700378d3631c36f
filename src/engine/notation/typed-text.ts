/**
 * Folds the ways in which people type the same thing: any case or width of letter, any dash, any separator.
 * What comes back has capitals, `-` for a dash with no space beside it, and one space between its parts.
 */
export function foldTyped(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Pd}\u2212\u2043\u02d7\u30fc\u2500]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase()
    .replace(/[\s\p{Cc},;.、。]+/gu, " ")
    .replace(/ ?-[ -]*/g, "-")
    .trim();
}

/** A room code or a mailed code, without the spaces and dashes that people group it with. */
export function foldCode(text: string): string {
  return foldTyped(text).replace(/[ -]/g, "");
}

const LONGEST_QUOTE = 24;

/** A part of what was typed, short enough to quote in a message. */
export function quotable(part: string): string {
  const characters = [...part];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : part;
}

/** Removes punctuation, and whatever follows it, from the path of a link that was copied out of a sentence. */
export function withoutPunctuation(path: string): string {
  return path.replace(/(?![/._\p{Pd}])[\p{P}\p{S}].*/su, "").replace(/[._\p{Pd}\s]+$/u, "");
}
