import unhomoglyph from "unhomoglyph";
import { LEVELS } from "../../bots/bot.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";

const SHORTEST = 2;
const LONGEST = 24;
/** The longest emoji has ten code points. Beyond that, marks are being piled up to spill over the page. */
const MOST_POINTS_IN_A_GRAPHEME = 10;

export type NameRefusal =
  | { readonly reason: "name-length"; readonly shortest: number; readonly longest: number }
  | { readonly reason: "name-characters" | "name-reserved" };

/** Joiners, variation selectors and flag tags are unseen too, but Persian, Indic scripts and emoji need them. */
const NEEDED_UNSEEN = /[\u200c\u200d]|\p{Variation_Selector}|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
const FORBIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Checks a name that a player chose, and gives it in the form that is stored. */
export function parseName(text: string): Result<string, NameRefusal> {
  const name = text
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
  const seen = name.replace(NEEDED_UNSEEN, "");
  if (
    FORBIDDEN.test(seen) ||
    /^\p{M}/u.test(seen) ||
    graphemesOf(name).some((grapheme) => [...grapheme].length > MOST_POINTS_IN_A_GRAPHEME)
  ) {
    return refuse({ reason: "name-characters" });
  }
  const drawn = graphemesOf(name).filter((grapheme) => grapheme.replace(NEEDED_UNSEEN, "").trim() !== "");
  if (drawn.length < SHORTEST || graphemesOf(name).length > LONGEST) {
    return refuse({ reason: "name-length", shortest: SHORTEST, longest: LONGEST });
  }
  return passesForSomeoneElse(seen) ? refuse({ reason: "name-reserved" }) : accept(name);
}

function graphemesOf(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** How the text looks, with accents, case and look-alike letters of other scripts folded away. */
function skeleton(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  return unhomoglyph(unhomoglyph(plain).toLowerCase()).toLowerCase().replaceAll("i", "l");
}

// A word "bot" is out, and so is a level's name alone. "Abbot" and "Master Gunner" are not.
function passesForSomeoneElse(name: string): boolean {
  if (name.includes("🤖")) return true;
  // A capital and its small letter can look like different Latin letters, so both are tried.
  return [name, name.toUpperCase()].map(skeleton).some((shape) => {
    const words: string[] = shape.match(/[\p{L}\p{N}]+/gu) ?? [];
    const joined = words.join("");
    const levels = LEVELS.map(skeleton);
    return (
      words.includes("bot") ||
      ["bot", skeleton("deletedplayer"), ...levels].includes(joined) ||
      levels.some((level) => joined.includes(`${level}bot`) || joined.includes(`bot${level}`))
    );
  });
}
