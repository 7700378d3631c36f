import { errorCode } from "./errors.ts";

/** Postgres's codes for going away or being full, the driver's for a lost connection, and the network's. */
const OUT_OF_REACH = /^(08|57P|53300|CONNECT|QUERY_TIMEOUT|E(CONN|PIPE|TIMEDOUT|NOTFOUND|HOST|NET|AI_AGAIN))/;

/** Whether a query failed because the database is out of reach, and not through a fault in the query. */
export function isUnreachable(error: unknown): boolean {
  return OUT_OF_REACH.test(errorCode(error) ?? "") || failedToConnect(error);
}

// A Postgres that is reached by its socket file takes the file with it, and ENOENT alone could be about any file.
function failedToConnect(error: unknown): boolean {
  return (
    error instanceof Error && (("syscall" in error && error.syscall === "connect") || failedToConnect(error.cause))
  );
}
