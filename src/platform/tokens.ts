import { createHash, randomBytes } from "node:crypto";

/** 128 random bits, safe in a URL. */
export function newToken(): string {
  return randomBytes(16).toString("base64url");
}

export function isToken(text: string): boolean {
  return /^[\w-]{22}$/.test(text);
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
