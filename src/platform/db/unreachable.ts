import { errorCode } from "../errors.ts";

/** Postgres's codes for going away or turning us away, the driver's for a lost connection, and the network's. */
const OUT_OF_REACH =
  /^(08|28|3D000|57P|53[23]00|58030|CONNECT|QUERY_TIMEOUT|E(CONN|PIPE|TIMEDOUT|NOTFOUND|HOST|NET|AI_AGAIN))/;

/** Whether a query failed because the database is out of reach or takes no writes, and not through a fault in the query. */
export function isUnreachable(error: unknown): boolean {
  return OUT_OF_REACH.test(errorCode(error) ?? "") || isUnwritable(error) || failedToConnect(error);
}

/** Whether the database answers but stores nothing, because its disk is full or it is read-only. The last code is our own. */
export function isUnwritable(error: unknown): boolean {
  return ["53100", "25006", "UNWRITABLE"].includes(errorCode(error) ?? "");
}

// A Postgres that is reached by its socket file takes the file with it, and ENOENT alone could be about any file.
function failedToConnect(error: unknown): boolean {
  return (
    error instanceof Error && (("syscall" in error && error.syscall === "connect") || failedToConnect(error.cause))
  );
}
