import { existsSync, readFileSync } from "node:fs";
import { errorCode, rootMessage, StartupError } from "../errors.ts";
import { linesOf } from "./text-file.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

const COMMENT = /^(#|;|\/\/|rem\s|$)/i;
/** Matches an assignment in the syntax of a shell, cmd, PowerShell or YAML. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?([a-z_][\w.-]*)\s*(?:[=＝]|:\s)(.*)$/i;
/** Each opening quote with those that may close it. Editors curl them, and not always both. */
const QUOTES: Readonly<Record<string, string>> = {
  '"': '"”',
  "'": "'’",
  "`": "`",
  "“": '”"',
  "”": "”",
  "„": "“”",
  "‘": "’'",
};

/** The settings in a `.env` file, or none if there is no such file. */
export function readEnvFile(path: string): Environment {
  try {
    return parse(linesOf(readFileSync(path)), path);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (errorCode(error) !== "ENOENT")
      throw new StartupError(`${path} cannot be read (${rootMessage(error)}). Make it a readable file, or remove it.`);
    // Notepad adds ".txt" to the name, and Explorer hides it.
    return !path.endsWith(".txt") && existsSync(`${path}.txt`) ? readEnvFile(`${path}.txt`) : {};
  }
}

// Node's own parser loses the setting after a stray line, and takes the \n in "C:\new" for a line end.
function parse(lines: readonly string[], path: string): Environment {
  const settings: Record<string, string> = {};
  const rest = lines.entries();
  for (const [index, text] of rest) {
    // cmd's echo keeps the quotes around what it is given.
    const line = text.trim().replace(/^(?:set\s+)?"(\w+=.*)"$/i, "$1");
    if (COMMENT.test(line)) continue;
    // The line itself is not shown, since it may hold a password.
    const unclear = (why: string): Error => new StartupError(`Line ${index + 1} of ${path} ${why}.`);
    const [, name, start = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) throw unclear("is not a setting. Write it as NAME=value, or begin it with # to make it a comment");
    let written = start.trim();
    while (unquoted(written) === undefined) {
      const next = rest.next();
      if (next.done) throw unclear(`opens a quote for ${name} that is never closed. Close it, or remove it`);
      written += `\n${next.value[1]}`;
    }
    settings[name.toUpperCase()] = unquoted(written) ?? "";
  }
  return settings;
}

/** The value without its quotes and its comment, or undefined while a quote is open. */
function unquoted(written: string): string | undefined {
  const closing = QUOTES[written.charAt(0)];
  // A # inside a path or an address belongs to it.
  if (!closing) return written.replace(/(\s|(?<=^[\w.]*))#.*/, "").trim();
  const quoted = new RegExp(`^.(.*?)[${closing}]\\s*;?\\s*(#.*)?$`, "s").exec(written)?.[1];
  // In "Flotilla" <play@flotilla.example>, the quotes are part of the value.
  return quoted ?? (new RegExp(`[${closing}]`).test(written.slice(1)) ? written : undefined);
}
