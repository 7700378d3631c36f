import type { Socket } from "node:net";
import { type Answer, type Connection, headerIn, openStream } from "./wire.ts";

/** A page answers a heartbeat unless it has sent a command within this time. */
const RECENT_MS = 5000;
const RECONNECT_MS = 450;

const CHROME = [
  "Connection: keep-alive",
  'sec-ch-ua: "Chromium";v="140", "Not=A?Brand";v="24"',
  "sec-ch-ua-mobile: ?0",
  'sec-ch-ua-platform: "Linux"',
  "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36",
  "Sec-Fetch-Site: same-origin",
  "Sec-Fetch-Mode: same-origin",
  "Sec-Fetch-Dest: empty",
  "Accept-Encoding: gzip, deflate, br, zstd",
  "Accept-Language: en-GB,en;q=0.9",
].join("\r\n");

const versionIn = (html: string): number => Number(/data-version="(\d+)"/.exec(html)?.[1]);

/** One visitor's browser tab: a cookie, a connection for requests, and a stream on the match that it shows. */
export class Tab {
  /** How often any tab's stream broke and was opened again. */
  static reconnects = 0;

  path = "/";
  phase = "";
  /** How many shots the page shows. */
  shots = 0;
  hasTurn = false;
  /** The latest update, and when it came. */
  html = "";
  drawnAt = 0;

  readonly port: number;
  readonly #line: Connection;
  readonly #name = `2${Math.random()}`;
  #cookie = "";
  #version = "";
  #askedAt = -Infinity;
  #stream: Socket | undefined;
  #onDrawn: (() => void) | undefined;

  constructor(line: Connection) {
    this.port = line.port;
    this.#line = line;
  }

  /** Submits a form that leads to another page, and gives that page's path. */
  async submit(path: string): Promise<string> {
    const { head } = await this.#post(path, "", "Accept: text/html\r\n", 303);
    this.#cookie = /\r\nset-cookie: *(flotilla=[^;]+)/i.exec(head)?.[1] ?? this.#cookie;
    return headerIn(head, "location") ?? "";
  }

  /** Sends a command in the match, as htmx does. */
  async command(action: string, fields = ""): Promise<Answer> {
    this.#askedAt = performance.now();
    const { path } = this;
    const answer = await this.#post(`${path}/${action}`, fields, this.#htmx(`form#${action}`, "text/html"), 200);
    if (this.path === path && versionIn(answer.body) > Number(this.#version)) this.#receive(answer.body);
    return answer;
  }

  /** Shows a match, and holds its stream from now on. */
  async show(path: string): Promise<void> {
    this.#hangUp();
    Object.assign(this, { path, phase: "", shots: 0 });
    this.#listen();
    await this.until(() => this.phase !== "");
  }

  /** Waits until the stream has brought the page to this state. */
  until(reached: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.#onDrawn = () => reached() && resolve();
      this.#onDrawn();
    });
  }

  close(): void {
    this.#hangUp();
    this.#line.close();
  }

  #hangUp(): void {
    this.#stream?.destroy();
    this.#stream = undefined;
  }

  #listen(): void {
    const request = this.#request(
      "GET",
      `${this.path}/events`,
      this.#htmx("div#stream", "text/html, text/event-stream"),
    );
    const reopen = (): void => {
      if (this.#stream !== stream) return;
      Tab.reconnects++;
      setTimeout(() => this.#stream === stream && this.#listen(), RECONNECT_MS);
    };
    const stream = openStream(this.port, request, (event) => this.#receive(event), reopen);
    this.#stream = stream;
  }

  #receive(event: string): void {
    if (event.startsWith("event: heartbeat")) this.#answerHeartbeat();
    const phase = /data-phase="(\w+)"/.exec(event)?.[1];
    if (!phase) return;
    this.drawnAt = performance.now();
    this.html = event;
    this.phase = phase;
    this.hasTurn = event.includes('data-turn="you"');
    this.#version = String(versionIn(event));
    this.shots = Number(/name="turn" value="(\d+)"/.exec(event)?.[1] ?? this.shots);
    this.#onDrawn?.();
  }

  #answerHeartbeat(): void {
    if (!this.#cookie || this.phase === "over" || performance.now() - this.#askedAt <= RECENT_MS) return;
    const request = this.#request(
      "GET",
      `${this.path}/state?version=${this.#version}`,
      this.#htmx("body", "text/html"),
    );
    // If this fails, the server drops the stream, and that is counted.
    this.#line.send(request).catch(() => {});
  }

  async #post(path: string, fields: string, headers: string, expected: number): Promise<Answer> {
    const form = `Origin: http://127.0.0.1:${this.port}\r\nContent-Type: application/x-www-form-urlencoded;charset=UTF-8\r\nContent-Length: ${fields.length}\r\n`;
    const answer = await this.#line.send(this.#request("POST", path, headers + form) + fields);
    if (answer.status !== expected) throw new Error(`POST ${path} was answered with ${answer.status}.`);
    return answer;
  }

  #htmx(source: string, accept: string): string {
    return `Accept: ${accept}\r\nHX-Request: true\r\nHX-Request-Type: partial\r\nHX-Source: ${source}\r\nHX-Target: div#match\r\nHX-Current-URL: http://127.0.0.1:${this.port}${this.path}\r\nFlotilla-Page: ${this.#name}\r\n`;
  }

  #request(method: string, path: string, headers: string): string {
    const cookie = this.#cookie && `Cookie: ${this.#cookie}\r\n`;
    return `${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1:${this.port}\r\n${CHROME}\r\n${headers}${cookie}\r\n`;
  }
}
