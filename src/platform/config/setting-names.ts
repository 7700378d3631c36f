import { StartupError } from "../errors.ts";
import type { Environment } from "./env-file.ts";
import { SETTING_NAMES } from "./settings.ts";

/** If one of these were misspelt, the server would open an empty database, and every player would seem to be gone. */
const CHOOSE_THE_DATABASE = ["DATABASE_URL", "DATA_DIR"];

/** What other programs call our settings. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  DATABASE_URL: /^(DB|PG|POSTGRES|POSTGRESQL)_?UR[LI]$/,
  DATA_DIR: /^DATA_(DIRECTORY|FOLDER|PATH)$/,
  PUBLIC_URL: /^((APP|BASE|SITE)_URL|ORIGIN)$/,
  SMTP_URL: /^(SMTP_(HOST|SERVER)|E?MAIL_URL)$/,
  MAIL_FROM: /^(SMTP_FROM|FROM_E?MAIL)$/,
};

/**
 * Returns a warning for each name that seems meant for a setting which is not set. Other programs may share the file
 * and the environment, so it throws only for a misspelling in the file that would open the wrong database.
 */
export function checkSettingNames(file: Environment, environment: Environment): string[] {
  const all = { ...file, ...environment };
  const unknownNames = Object.keys(all).filter((name) => all[name]?.trim() && !SETTING_NAMES.includes(name));
  const warnings: string[] = [];
  for (const setting of SETTING_NAMES.filter((name) => !all[name]?.trim())) {
    for (const name of unknownNames) {
      const inFile = name in file;
      const misspelt = isMisspelling(name, setting, inFile);
      if (!misspelt && !(inFile && OTHER_NAMES[setting]?.test(name))) continue;
      const slip = `${name} in ${inFile ? ".env" : "the environment"} is not a setting of Flotilla`;
      if (misspelt && inFile && CHOOSE_THE_DATABASE.includes(setting) && !all.DATABASE_URL?.trim())
        throw new StartupError(`${slip}. Rename it to ${setting}, or remove it.`);
      warnings.push(`${slip}, and is ignored. Did you mean ${setting}?`);
    }
  }
  return warnings;
}

/** Whether the names differ only in case, in punctuation, or by one letter, one swap, or two letters of a long name. */
function isMisspelling(written: string, setting: string, inFile: boolean): boolean {
  const bare = (name: string): string => name.toUpperCase().replace(/^FLOTILLA_|[_.-]/g, "");
  const [one, other] = [bare(written), bare(setting)];
  // The environment is full of short names that are a letter away from PORT or HOST.
  if (!inFile && other.length < 6) return false;
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  const [ours, theirs] = [other.slice(start, other.length - end), one.slice(start, one.length - end)];
  const swapped = ours.length === 2 && theirs === [...ours].reverse().join("");
  return swapped || Math.max(ours.length, theirs.length) <= (other.length > 10 ? 2 : 1);
}
