import { EventStream } from "./event-stream.ts";
import { elementWithId, formsWith, parse } from "./html.ts";
import { type Sending, send } from "./send.ts";

/** A response from the server, read as a browser with scripts off would read it. */
export class Page {
  #document: Document | undefined;

  constructor(
    readonly path: string,
    readonly status: number,
    readonly headers: Headers,
    readonly html: string,
  ) {}

  /** Parsed when first asked for, since many answers are never read. */
  get document() {
    this.#document ??= parse(this.html);
    return this.#document;
  }

  /** A selector that stays within an element with an id needs only that element parsed. */
  #find(selector: string) {
    const id = /^#([\w-]+)(?: [^,+~]+)?$/.exec(selector)?.[1];
    return (id && !this.#document ? parse(elementWithId(this.html, id)) : this.document).querySelector(selector);
  }

  text(selector: string) {
    return this.#find(selector)?.textContent?.trim();
  }

  attribute(selector: string, name: string) {
    return this.#find(selector)?.getAttribute(name) ?? undefined;
  }

  cells(sea: string, state: string) {
    const cells = this.document.querySelectorAll(`[data-sea=${sea}] [data-state=${state}]`);
    return [...cells].map((cell) => cell.getAttribute("data-cell"));
  }

  get phase() {
    return this.attribute("#status", "data-phase");
  }

  get turn() {
    return this.attribute("#status", "data-turn");
  }

  get result() {
    return this.attribute("#status", "data-result");
  }

  get message() {
    return this.text("#notice:not(:empty), .field-error:not(:empty)") ?? "";
  }

  get coins() {
    return Number(this.attribute("[data-coins]", "data-coins"));
  }

  get secondsLeft() {
    return Number(this.attribute("#clock", "data-remaining")) / 1000;
  }

  /** The button with this text, or the cell with this name. One in a closed dialog cannot be pressed. */
  button(label: string) {
    return buttonIn(this.document, label);
  }
}

function buttonIn(document: Document, label: string) {
  return [...document.querySelectorAll("button")].find(
    (button) =>
      [button.textContent?.trim(), button.querySelector("b")?.textContent, button.getAttribute("data-cell")].includes(
        label,
      ) &&
      !button.hasAttribute("disabled") &&
      !button.closest("dialog:not([open])"),
  );
}

type Fields = Record<string, string | undefined>;

/** An HTTP client with a cookie jar, which follows redirects and submits the pages' real forms. */
export class Visitor {
  readonly cookies = new Map<string, string>();
  page = new Page("", 0, new Headers(), "");

  constructor(public url: string) {}

  get cookie() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** One request, with no redirect followed. */
  async request(path: string, init: Sending = {}) {
    const response = await send(this.url + path, { ...init, headers: { Cookie: this.cookie, ...init.headers } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line) as string[];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return new Page(path, response.status, response.headers, response.text);
  }

  post(path: string, fields: Fields = {}, headers: Record<string, string> = {}) {
    const body = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined) as string[][]);
    return this.request(path, { method: "POST", body, headers: { Origin: this.url, ...headers } });
  }

  async open(path: string): Promise<Page> {
    return this.#land(await this.request(path));
  }

  reload() {
    return this.open(/^\/m\/[\w-]+/.exec(this.page.path)?.[0] ?? this.page.path);
  }

  /** Presses a button of the current page, or of `page`. An undefined field is left out, like an unticked box. */
  async press(label: string, fields: Fields = {}, page = this.page) {
    const { action, method, values } = submission(page, label, fields);
    if (method === "post") return this.#land(await this.post(action, values));
    return this.open(`${action}?${new URLSearchParams(values as Record<string, string>)}`);
  }

  /** Presses the button as htmx would, and returns the partial response. */
  pressWithHtmx(label: string, fields: Fields = {}) {
    const { action, values } = submission(this.page, label, fields);
    return this.post(action, values, { "HX-Request": "true" });
  }

  listen(path = this.page.path, headers: Record<string, string> = {}) {
    return EventStream.open(`${this.url}${path}/events`, { Cookie: this.cookie, ...headers });
  }

  async #land(page: Page) {
    const location = page.headers.get("Location");
    if (location) return this.open(location);
    this.page = page;
    return page;
  }
}

function submission(page: Page, label: string, fields: Fields) {
  // The markup may escape a label or put tags into it, and then the whole page is searched.
  const button = buttonIn(parse(formsWith(page.html, label)), label) ?? page.button(label);
  const form = button?.closest("form");
  if (!button || !form) throw new Error(`No button "${label}" on ${page.path}: ${page.text("h1")}`);
  const values: Fields = {};
  for (const input of [...form.querySelectorAll("input"), button]) {
    const name = input.getAttribute("name");
    const ticks = ["checkbox", "radio"].includes(input.getAttribute("type") ?? "");
    if (name && (!ticks || input.hasAttribute("checked")))
      values[name] = input.getAttribute("value") ?? (ticks ? "on" : "");
  }
  return {
    action: form.getAttribute("action") as string,
    method: form.getAttribute("method"),
    values: { ...values, ...fields },
  };
}
