import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { accepts } from "hono/accepts";
import type { WebContext } from "./context.ts";

/** A smaller body already fits into one packet. */
const WORTH_COMPRESSING = 1200;

export function acceptsEncoding(c: WebContext, encoding: "gzip" | "br"): boolean {
  const match = (offers: { type: string; q: number }[]): string =>
    offers.some(({ type, q }) => type === encoding && q > 0) ? encoding : "";
  return accepts(c, { header: "Accept-Encoding", supports: [encoding], default: "", match }) === encoding;
}

/** Compresses a text response in one piece. Hono's own middleware would set up a stream for a few bytes. */
export async function compress(c: WebContext): Promise<void> {
  if (!c.res.headers.get("Content-Type")?.startsWith("text/") || !acceptsEncoding(c, "gzip")) return;
  const plain = Buffer.from(await c.res.arrayBuffer());
  const worthIt = plain.length >= WORTH_COMPRESSING;
  c.res = new Response(worthIt ? await promisify(gzip)(plain) : plain, c.res);
  if (worthIt) c.res.headers.set("Content-Encoding", "gzip");
}
