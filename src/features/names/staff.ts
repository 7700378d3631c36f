import { lookAlikeKey } from "./look-alikes.ts";

const keysOf = (words: string): string[] => words.split(/\s+/).map(lookAlikeKey);

/** A name is refused if any of its words starts or ends with one of these. */
const TITLES = keysOf(`admin 4dmin administrator administrador administrateur moderator moderador moderateur moderatrice
  flotilla sysop webmaster 管理员 管理員 版主 官方 客服`);

/** These are ordinary words too, so only a name that has no other word is refused. */
const ROLES = keysOf(`mod staff support soporte suporte operator operador operateur betreiber official oficial
  officiel offiziell system sistema systeme server root owner team site the 系统`);

/** Whether a player with this name could be taken for someone who runs the site. "Badminton" could not. */
export function passesForStaff(name: string): boolean {
  const isTitle = (word: string): boolean => TITLES.some((title) => word.startsWith(title) || word.endsWith(title));
  return readingsOf(name).some((words) => words.some(isTitle)) || isAllStaffWords(name);
}

/** A tournament may be named "Staff party" or "Flotilla Cup", but not "Flotilla official". */
export function isAllStaffWords(name: string): boolean {
  return readingsOf(name).some(
    (words) => words.length > 0 && words.every((word) => TITLES.includes(word) || ROLES.includes(word)),
  );
}

// A digit can stand for a letter or end a word, and a capital can start a word or look like another small letter.
function readingsOf(name: string): string[][] {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d+/gu, " ");
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.map(lookAlikeKey) ?? [];
  return [[lookAlikeKey(name)], wordsOf(name), wordsOf(name.toUpperCase()), wordsOf(spaced)];
}
