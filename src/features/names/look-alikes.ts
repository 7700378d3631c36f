import unhomoglyph from "unhomoglyph";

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
export function wordsSeenIn(text: string): string[] {
  const shape = unhomoglyph(unhomoglyph(withoutSmallCapitals(text).join("")).toLowerCase()).toLowerCase();
  return shape.replaceAll("i", "l").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function shapeOf(text: string): string {
  return wordsSeenIn(text.normalize("NFKD").replace(/\p{M}/gu, "")).join("");
}

/** Two names with the same key are hard to tell apart. A name with no letter or digit is its own key. */
export function lookAlikeKey(name: string): string {
  return shapeOf(name) || name;
}
