import { LEVELS, ONLINE_LEVELS } from "../../bots/bot.ts";
import { shapeOf, wordsSeenIn } from "./look-alikes.ts";

/**
 * Whether the name could pass for a bot's, a deleted player's or the reader's. "Abbot" and "Bột Mì" could not.
 * A programmer's bot may call itself a bot, but not one of ours.
 */
export function passesForSomeoneElse(name: string, translations: readonly string[], isBot: boolean): boolean {
  const botNames = ONLINE_LEVELS.flatMap((level) => [`${level}bot`, `bot${level}`]).map(shapeOf);
  const words = [...(isBot ? [] : ["bot"]), "you", "deletedplayer", ...LEVELS, ...translations];
  const reserved = [...words.map(shapeOf), ...botNames];
  // The Russian "вот" looks like "bot" but is an ordinary word, so only names with Latin letters are searched for it.
  const hasLatin = /\p{Script=Latin}/u.test(name.normalize("NFKC"));
  // A capital and its small letter can look like different Latin letters, and a capital or a digit can start a word.
  const readings = [name, name.toUpperCase(), name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d+/gu, " ")];
  const namesBot = (seen: string[]): boolean =>
    seen.some((word) => (word === "bot" && !isBot) || botNames.includes(word));
  return (
    (name.includes("🤖") && !isBot) ||
    readings.some((text) => reserved.includes(shapeOf(text)) || (hasLatin && namesBot(wordsSeenIn(text))))
  );
}
