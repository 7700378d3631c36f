import { type IncomingMessage, request } from "node:http";

export type Sending = RequestInit & { headers?: Record<string, string> };

/** A server may hang up before it has read a longer body, which `fetch` copes with. */
const LONGEST_FORM = 4096;
const FORM = { "Content-Type": "application/x-www-form-urlencoded;charset=UTF-8" };

/**
 * Makes one request on a connection of its own, since a kept one would break when a test restarts the server. Plain
 * requests and forms skip `fetch` and compression, which together cost about as much as drawing a page.
 */
export async function send(url: string, init: Sending) {
  const { method, body, headers, ...more } = init;
  const form = body instanceof URLSearchParams ? String(body) : undefined;
  const isPlain = body === undefined || (form !== undefined && form.length <= LONGEST_FORM);
  if (!isPlain || !url.startsWith("http:") || Object.keys(more).length > 0) {
    const response = await fetch(url, { ...init, headers: { Connection: "close", ...headers }, redirect: "manual" });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { method, headers: { ...(body && FORM), ...headers }, agent: false };
    request(url, options, resolve).on("error", reject).end(form);
  });
  const chunks = await response.toArray();
  const received = new Headers();
  for (const [name, values] of Object.entries(response.headersDistinct))
    for (const value of values) received.append(name, value);
  return { status: response.statusCode, headers: received, text: new TextDecoder().decode(Buffer.concat(chunks)) };
}
