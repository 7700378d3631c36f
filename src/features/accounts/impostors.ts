import unhomoglyph from "unhomoglyph";
import { LEVELS } from "../../bots/bot.ts";

/** Unicode's list of confusables leaves most of these out. They stand for a to z. */
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

/** The words of a text as they look, with case, width and look-alike letters folded away. */
function wordsSeenIn(text: string): string[] {
  const plain = [...text.normalize("NFKC")].map((letter) => {
    const index = SMALL_CAPITALS.indexOf(letter);
    return index < 0 ? letter : String.fromCharCode(97 + index);
  });
  const shape = unhomoglyph(unhomoglyph(plain.join("")).toLowerCase()).toLowerCase();
  return shape.replaceAll("i", "l").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function shapeOf(text: string): string {
  return wordsSeenIn(text.normalize("NFKD").replace(/\p{M}/gu, "")).join("");
}

/** Two names with the same key are hard to tell apart. A name with no letter or digit is its own key. */
export function lookAlikeKey(name: string): string {
  return shapeOf(name) || name;
}

/** Whether the name could pass for a bot's, a deleted player's or the reader's. "Abbot" and "Bột Mì" could not. */
export function passesForSomeoneElse(name: string, translations: readonly string[]): boolean {
  const botNames = LEVELS.flatMap((level) => [`${level}bot`, `bot${level}`]).map(shapeOf);
  const reserved = [...["bot", "you", "deletedplayer", ...LEVELS, ...translations].map(shapeOf), ...botNames];
  // The Russian "вот" looks like "bot" but is an ordinary word, so only names with Latin letters are searched for it.
  const hasLatin = /\p{Script=Latin}/u.test(name.normalize("NFKC"));
  // A capital and its small letter can look like different Latin letters, and a capital or a digit can start a word.
  const readings = [name, name.toUpperCase(), name.replace(/(?<=\p{Ll})(?=\p{Lu})|\d+/gu, " ")];
  const namesBot = (words: string[]): boolean => words.some((word) => word === "bot" || botNames.includes(word));
  return (
    name.includes("🤖") ||
    readings.some((text) => reserved.includes(shapeOf(text)) || (hasLatin && namesBot(wordsSeenIn(text))))
  );
}
