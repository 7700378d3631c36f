import type { Visitor } from "./visitor.ts";

/** A client of the API. Without a body it sends a GET. */
export function apiClient(site: { url: string }, token: string) {
  return async (path: string, body?: object | string, headers = {}) => {
    const response = await fetch(`${site.url}/api/v1${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: { Authorization: `Bearer ${token}`, Connection: "close", ...headers },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  };
}

export async function newBot(site: { url: string; visitor(): Visitor }, name = "Randy", owner = site.visitor()) {
  await owner.open("/developers");
  const page = await owner.press("Create bot", { name });
  const token = page.attribute("[data-token]", "data-token") as string;
  const links = [...page.document.querySelectorAll(".own-bots a")];
  const key = links
    .find((link) => link.textContent.includes(name))
    ?.getAttribute("href")
    .split("/")
    .at(-1);
  return { owner, token, key, call: apiClient(site, token) };
}

export const openCells = (view) => Object.keys(view.enemy.cells).filter((name) => view.enemy.cells[name] === "unknown");

export const codeOf = (link: string) => link.split("/").at(-1);
