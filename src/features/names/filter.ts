import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { inPlainLetters, lookAlikeKey } from "./look-alikes.ts";

/** Raise this when the filter or its library changes, so that stored names are checked again. */
export const FILTER_VERSION = 1;

/** Real names that the library's English patterns would refuse. Each stands for the longer names that begin with it. */
const ORDINARY_NAMES = `analia analise annal anush ashit asselin assyri boobal cockpit cumali cumhur cummin dickerson
  dickinson dickson fagan fagin fagund fukuda fukui fukumoto fukuoka fukushima fukuyama harshit pissarro penistone
  riddick semenya shital shittu vandyke wankel`;

/** The library leaves hate out. These count only as whole words, since Nazim and Nazia are names. */
const HATE_WORDS = /\b(?:hitler|nazis?|kkk)\b/i;

export interface OwnWords {
  readonly refusedWords: string;
  readonly allowedWords: string;
}

/** Returns a test for names that are obscene in English, or that hold one of the operator's words in any language. */
export function rudenessTest({ refusedWords, allowedWords }: OwnWords): (name: string) => boolean {
  const english = englishDataset.build();
  const matcher = new RegExpMatcher({
    ...english,
    ...englishRecommendedTransformers,
    whitelistedTerms: [...(english.whitelistedTerms ?? []), ...ORDINARY_NAMES.split(/\s+/)],
  });
  const refused = entriesOf(refusedWords).flatMap((word) => lettersOf(word.toLowerCase()) || word);
  const allowed = entriesOf(allowedWords).map(lookAlikeKey);

  return (name) => {
    if (allowed.includes(lookAlikeKey(name))) return false;
    const words = name.split(" ").filter((word) => !allowed.includes(lookAlikeKey(word)));
    const rest = words.join(" ");
    // A plain number is left out, or the library would read "Class 455" as letters.
    const readings = readingsOf(inPlainLetters(words.filter((word) => !/^\d+$/.test(word)).join(" ")));
    const spellings = [rest, ...[rest.toLowerCase(), ...readings].map(lettersOf)];
    return (
      refused.some((word) => spellings.some((text) => text.includes(word))) ||
      readings.some((text) => matcher.hasMatch(text) || HATE_WORDS.test(text))
    );
  };
}

function entriesOf(list: string): string[] {
  return list.split(/[,;，、\r\n]/).flatMap((word) => word.trim() || []);
}

/** This folds less than `lookAlikeKey`, which reads "rn" as "m", and would find "porn" in "Pompey". */
function lettersOf(text: string): string {
  return inPlainLetters(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The library looks at whole words, so it is also given the name with joined words parted and spelt-out ones joined. */
function readingsOf(typed: string): string[] {
  // Among capitals, a small L passes for an I.
  const text = typed.replace(/(?<=[A-Z])l(?=[A-Z]{2})|(?<=[A-Z]{2})l(?=[A-Z])/g, "I");
  const parted = text.replace(/(?<=[a-z])(?=[A-Z])|[_.-]+|\d+$/g, " ");
  return [text, parted, parted.replace(/(?<=(?:^| )\S) +(?=\S(?: |$))/g, "")];
}
