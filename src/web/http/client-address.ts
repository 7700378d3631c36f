import { isIPv6 } from "node:net";
import type { WebContext } from "./context.ts";
import { requestHeader } from "./request-header.ts";

/** Identifies the client by its network address, for rate limits. */
export function clientOf(c: WebContext, trustProxy: boolean): string {
  // Our proxy adds the last entry. Any before it are the client's own claims.
  const forwarded = trustProxy ? requestHeader(c, "x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
  const address = (forwarded || c.env.incoming.socket.remoteAddress || "").replace(/^::ffff:(?=[\d.]+$)/i, "");
  return isIPv6(address) ? networkOf(address) : address;
}

// An IPv6 subscriber gets a whole /64, and could use a new address for each request.
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
