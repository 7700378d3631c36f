import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import type { Env, WebContext } from "../context.ts";
import { isHtmx } from "../responses.tsx";

/** An answer under this fits one packet as it is. */
const WORTH_COMPRESSING = 1200;

export function acceptsEncoding(c: WebContext, encoding: "gzip" | "br"): boolean {
  const match = (offers: { type: string; q: number }[]): string =>
    offers.some(({ type, q }) => type === encoding && q > 0) ? encoding : "";
  return accepts(c, { header: "Accept-Encoding", supports: [encoding], default: "", match }) === encoding;
}

// Nearly all of these fit one packet, and unwrapping one to measure it would cost more than making it.
function isMatchUpdate(c: WebContext): boolean {
  return c.req.method === "POST" && c.res.status === 200 && c.req.path.startsWith("/m/") && isHtmx(c);
}

/** Compresses pages in one piece. Hono's own middleware would set up a stream even for a shot's few bytes. */
export function compressPages(): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    if (isMatchUpdate(c) || !c.res.headers.get("Content-Type")?.startsWith("text/") || !acceptsEncoding(c, "gzip"))
      return;
    const plain = Buffer.from(await c.res.arrayBuffer());
    const worthIt = plain.length >= WORTH_COMPRESSING;
    c.res = new Response(worthIt ? await promisify(gzip)(plain) : plain, c.res);
    if (worthIt) c.res.headers.set("Content-Encoding", "gzip");
  };
}
