import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { errorCode, rootMessage, StartupError } from "./errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings in a `.env` file, or none if there is no such file. */
export function readEnvFile(path: string): Environment {
  try {
    return { ...parseEnv(decode(readFileSync(path))) };
  } catch (error) {
    if (errorCode(error) === "ENOENT") return {};
    throw new StartupError(`${path} cannot be read (${rootMessage(error)}). Make it a readable file, or remove it.`);
  }
}

// Windows tools save text with a byte-order mark, and PowerShell as UTF-16.
function decode(bytes: Buffer): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t]+/gm, "");
}
