import unhomoglyph from "unhomoglyph";
import { LEVELS, ONLINE_LEVELS } from "../../bots/bot.ts";

/** Unicode's list of confusables leaves most of these out. They stand for a to z. */
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

function withoutSmallCapitals(text: string): string[] {
  return [...text.normalize("NFKC")].map((letter) => {
    const index = SMALL_CAPITALS.indexOf(letter);
    return index < 0 ? letter : String.fromCharCode(97 + index);
  });
}

/** Replaces accented and look-alike letters with the ASCII letters that they look like, and leaves ASCII as it is. */
export function inPlainLetters(text: string): string {
  return withoutSmallCapitals(text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, ""))
    .map((letter) => (letter <= "~" ? letter : unhomoglyph(letter)))
    .join("");
}

/** The words of a text as they look, with case, width and look-alike letters folded away. */
function wordsSeenIn(text: string): string[] {
  const shape = unhomoglyph(unhomoglyph(withoutSmallCapitals(text).join("")).toLowerCase()).toLowerCase();
  return shape.replaceAll("i", "l").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function shapeOf(text: string): string {
  return wordsSeenIn(text.normalize("NFKD").replace(/\p{M}/gu, "")).join("");
}

/** Two names with the same key are hard to tell apart. A name with no letter or digit is its own key. */
export function lookAlikeKey(name: string): string {
  return shapeOf(name) || name;
}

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
