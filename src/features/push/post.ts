import { request } from "node:https";
import type { PushKeys } from "./keys.ts";
import type { subscriptions } from "./tables.ts";

export interface Sender extends PushKeys {
  /** How a push service can reach the operator: an https or a mailto address. */
  readonly subject: string;
}

/**
 * Encrypts and posts one message, and returns the response's status. The library's own sender cannot be stopped, so
 * the request is made here. It follows no redirect.
 */
export async function postPush(
  { endpoint, p256dh, auth }: typeof subscriptions.$inferSelect,
  message: object,
  { signal, ...options }: { vapidDetails: Sender; topic: string; TTL: number; signal: AbortSignal },
): Promise<number> {
  // The library is loaded at the first push, since most small servers never send one.
  const { generateRequestDetails } = await import("web-push");
  const subscription = { endpoint, keys: { p256dh, auth } };
  const { method, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), options);
  return new Promise((resolve, reject) => {
    request(endpoint, { method, headers, signal }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on("error", reject)
      .end(body);
  });
}
