import { Hono } from "hono";
import { acceptsEncoding } from "../http/compress.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { Assets } from "./assets.ts";

export function assetRoutes(guard: Guards, { files }: Assets): Hono<Env> {
  return new Hono<Env>().get("/assets/:name", guard.asset(), (c) => {
    const asset = files.get(c.req.param("name"));
    if (!asset) return c.notFound();
    // The name holds a hash of the content, so it can be kept for good.
    const headers = {
      "Content-Type": asset.type,
      "Cache-Control": "public, max-age=31536000, immutable",
      Vary: "Accept-Encoding",
    };
    for (const encoding of ["br", "gzip"] as const) {
      const body = asset[encoding];
      if (body && acceptsEncoding(c, encoding)) return c.body(body, 200, { ...headers, "Content-Encoding": encoding });
    }
    return c.body(asset.plain, 200, headers);
  });
}
