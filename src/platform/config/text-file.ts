/** The lines of a text file, however an editor or a shell saved it. */
export function linesOf(bytes: Uint8Array): string[] {
  return (
    decode(bytes)
      // These characters are left by joining files, appending UTF-16 to UTF-8, or pasting from a web page.
      .replace(/[\0\ufeff\u00ad\u200b\u200e\u200f\u2060]/g, "")
      // `copy` ends a file with Ctrl-Z.
      .replaceAll("\x1a", "")
      .split(/\r*\n|[\r\u0085\u2028\u2029]/)
  );
}

// Windows PowerShell writes UTF-16. Without a byte-order mark, the zero half of the first character tells the order.
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // This is Notepad's "ANSI". Some releases of Node decode it as Latin-1 unless it is read as a stream.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
