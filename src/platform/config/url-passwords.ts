// People paste a password into a URL as it is. A "/", "?" or "#" in it then ends the host's part early, and the
// user's name is taken for the host.

const HOST = String.raw`(?:\[[^\]]*\]|[^@:/?#,[]*)(?::\d*)?`;
const QUERY = String.raw`(?:\?(?:[\w.]+=.*)?)?`;

/** The driver reads "#" and "@" in a password rightly, and takes a list of hosts. */
const PLAIN_POSTGRES = new RegExp(`^\\w+://(?:[^/?]*@)?${HOST}(?:,${HOST})*(?:/[^/?]*)?${QUERY}$`);
const PLAIN_SMTP = new RegExp(`^\\w+://(?:[^/?#]*@)?${HOST}/?${QUERY}$`);

export function escapedPostgresUrl(url: string): string {
  return PLAIN_POSTGRES.test(url) ? url : withEscapedLogin(url, PLAIN_POSTGRES);
}

export function escapedSmtpUrl(url: string): string {
  return withEscapedLogin(url, PLAIN_SMTP);
}

/** The login ends at the first "@" after which the rest is a plain address. An option's value may hold another. */
function withEscapedLogin(url: string, plain: RegExp): string {
  const start = url.indexOf("://") + "://".length;
  const scheme = url.slice(0, start);
  const isAddress = (text: string): boolean => !/^[^?]*@/.test(text) && plain.test(scheme + text);
  if (isAddress(url.slice(start))) return url;
  const at = [...url.matchAll(/@/g)].find(({ index }) => isAddress(url.slice(index + 1)))?.index;
  if (at === undefined) return url;
  const parts = url.slice(start, at).split(/:(.*)/s, 2);
  return scheme + parts.map((part) => encodeURIComponent(decoded(part))).join(":") + url.slice(at);
}

/** Text that cannot be decoded was never encoded. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
