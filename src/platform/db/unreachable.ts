import { errorCode } from "../errors.ts";

/** The error codes of Postgres, the driver and the network that mean a lost or refused connection. */
const OUT_OF_REACH =
  /^(08|28|3D000|57P|53[23]00|58030|CONNECT|QUERY_TIMEOUT|E(CONN|PIPE|TIMEDOUT|NOTFOUND|HOST|NET|AI_AGAIN))/;

/** Whether a query failed because the database is unreachable or unwritable, and not through its own fault. */
export function isUnreachable(error: unknown): boolean {
  return OUT_OF_REACH.test(errorCode(error) ?? "") || isUnwritable(error) || failedToConnect(error);
}

/** Whether the database refuses writes because it is full or read-only. UNWRITABLE is our own code. */
export function isUnwritable(error: unknown): boolean {
  return ["53100", "25006", "UNWRITABLE"].includes(errorCode(error) ?? "");
}

// A stopped Postgres removes its socket file. ENOENT could be about any file, so check the system call.
function failedToConnect(error: unknown): boolean {
  return (
    error instanceof Error && (("syscall" in error && error.syscall === "connect") || failedToConnect(error.cause))
  );
}
