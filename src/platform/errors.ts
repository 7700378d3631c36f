/** A failure that the operator can fix. Its message is one line that says what to do. */
export class StartupError extends Error {}

/** The system's or the database's code for a failure, wherever in the chain of causes it stands. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

/** The innermost cause's message, on one line. Outer ones may quote a query's parameters. */
export function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return rootMessage(error.cause);
  return error.message.split("\n")[0] || (errorCode(error) ?? error.name);
}
