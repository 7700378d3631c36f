import { errorCode } from "../errors.ts";

const FOREIGN_KEY_VIOLATION = "23503";

/** Whether a write failed because a row that it refers to is gone. */
export function isMissingReference(error: unknown): boolean {
  return errorCode(error) === FOREIGN_KEY_VIOLATION;
}
