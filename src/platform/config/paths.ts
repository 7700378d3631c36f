import { homedir } from "node:os";
import { join } from "node:path";

/** Expands a leading `~`, which only a POSIX shell would have done already. */
export function withHome(path: string): string {
  return /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}
