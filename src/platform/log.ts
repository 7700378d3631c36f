import { type DestinationStream, type Logger, pino } from "pino";
import { errorCode, rootMessage } from "./errors.ts";

export type Log = Logger;

export function createLog(destination?: DestinationStream): Log {
  return pino({ serializers: { err: describe } }, destination);
}

// A failed query's own message lists its parameters, which may be a fleet or a token.
function describe(error: unknown): object {
  const frames = error instanceof Error ? error.stack?.match(/^ +at .*$/gm) : null;
  return { message: rootMessage(error), code: errorCode(error), stack: frames?.map((frame) => frame.trim()) };
}
