import { accept, type Result, refuse } from "../../engine/result.ts";
import { passesForSomeoneElse } from "./impostors.ts";

const SHORTEST = 2;
const LONGEST = 24;
/** The longest emoji has ten code points. Beyond that, marks are being piled up to spill over the page. */
const MOST_POINTS_IN_A_GRAPHEME = 10;

export type NameRefusal =
  | { readonly reason: "name-length"; readonly shortest: number; readonly longest: number }
  | { readonly reason: "name-characters" | "name-reserved" | "name-unsuitable" | "name-given" };

/** Joiners, variation selectors and flag tags are invisible, but Persian, Indic scripts and emoji need them. */
const NEEDED_UNSEEN = /[\u200c\u200d]|\p{Variation_Selector}|(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
const FORBIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Checks a chosen name, and returns the form that is stored. The name may not look like a `reserved` one. */
export function parseName(text: string, reserved: readonly string[] = [], isBot = false): Result<string, NameRefusal> {
  const name = parseTitle(text, LONGEST);
  const isImpostor = name.ok && passesForSomeoneElse(name.value.replace(NEEDED_UNSEEN, ""), reserved, isBot);
  return isImpostor ? refuse({ reason: "name-reserved" }) : name;
}

/** Checks the length and the characters of any name that others will read, such as a tournament's. */
export function parseTitle(text: string, longest: number): Result<string, NameRefusal> {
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
  if (drawn.length < SHORTEST || graphemesOf(name).length > longest) {
    return refuse({ reason: "name-length", shortest: SHORTEST, longest });
  }
  return accept(name);
}

function graphemesOf(text: string): string[] {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}
