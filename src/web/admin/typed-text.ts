/** Drops the control characters, which the database may refuse, but keeps the line ends. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/(?!\n)\p{Cc}/gu, " ")
    .trim();
}

export function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, " ");
}
