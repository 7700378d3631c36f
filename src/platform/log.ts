import { type DestinationStream, destination, type Logger, pino } from "pino";
import { errorCode, rootMessage } from "./errors.ts";

export type Log = Logger;

/** Matches private data that an error's message may quote. Hiding a little too much does no harm. */
const PRIVATE = new RegExp(
  [
    /[^\s"'<>()@]+@[^\s"'<>()]+/, // a mail address
    /\b\d{1,3}(\.\d{1,3}){3}\b|([\da-f]{0,4}:){2,7}[\da-f]{1,4}\b/, // a network address
    /\b[a-z]\d{1,2}-[a-z]\d{1,2}\b/, // a ship
    /\b\d{8}\b/, // a mailed code
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
/** Matches a token, an id or a hash. Long constraint names match too, but are all lower case and are kept. */
const TOKEN = /[\w-]{22,}/g;

function withoutSecrets(message: string): string {
  return message.replace(PRIVATE, "…").replace(TOKEN, (word) => (/^[a-z_]+$/.test(word) ? word : "…"));
}

/** How much of the log is kept for later while it cannot be written. */
const BACKLOG_BYTES = 1024 * 1024;

export function createLog(output: DestinationStream = standardOutput()): Log {
  return pino({ serializers: { err: describe } }, output);
}

// The log may be a file on the disk that has just filled up, and a failed write would otherwise end the process.
function standardOutput(): DestinationStream {
  return destination({ dest: 1, sync: true, maxLength: BACKLOG_BYTES }).on("error", () => {});
}

// A failed query's own message lists its parameters, which may be a fleet or a token.
function describe(error: unknown): object {
  const frames = error instanceof Error ? error.stack?.replace(error.message, "").match(/^ +at .*$/gm) : null;
  return {
    message: withoutSecrets(rootMessage(error)),
    code: errorCode(error),
    stack: frames?.map((frame) => frame.trim()),
  };
}
