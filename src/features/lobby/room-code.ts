import { foldCode, quotable, withoutPunctuation } from "../../engine/notation/typed-text.ts";
import { pick, type Random } from "../../engine/random.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";

/** There are no vowels, so a code spells no word, and only one of any characters that look or sound alike. */
const ALPHABET = [..."CFHJKLMQRTWX2345679"];
const CODE_LENGTH = 6;

export type CodeRefusal =
  | { readonly reason: "no-code-given" }
  | { readonly reason: "code-length"; readonly part: string; readonly length: number }
  | { readonly reason: "code-character"; readonly part: string };

export function newRoomCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(ALPHABET, random)).join("");
}

/** Reads a code as a person types it, or finds it in a pasted invitation link. */
export function parseRoomCode(text: string): Result<string, CodeRefusal> {
  const linked = /\/[rt]\/([^/?#\s]+)/i.exec(text)?.[1];
  const typed = linked === undefined ? text : withoutPunctuation(linked);
  const characters = [...foldCode(typed)];
  const code = characters.join("");
  if (code === "") return refuse({ reason: "no-code-given" });
  if (characters.length !== CODE_LENGTH) {
    return refuse({ reason: "code-length", part: quotable(code), length: CODE_LENGTH });
  }
  const stranger = characters.find((character) => !ALPHABET.includes(character));
  return stranger === undefined ? accept(code) : refuse({ reason: "code-character", part: stranger });
}
