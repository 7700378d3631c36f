import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect } from "vitest";

/** Removes the <bdi> tags around names and cells, so that a test can match a whole sentence. */
export const prose = (html: string) => html.replace(/<bdi translate="no">([^<]*)<\/bdi>/g, "$1");

/** Removes crests, which are drawn from players' random ids and so differ between two runs of one story. */
export const withoutCrests = (html: string) => html.replace(/<svg class="face".*?<\/svg>/g, "crest");

/** The reading end of a match's stream. */
export class EventStream {
  /** Everything received, byte for byte. */
  raw = "";
  closed = false;
  #taken = 0;

  private constructor(readonly response: IncomingMessage) {
    response.setEncoding("utf8");
    response.on("data", (chunk) => {
      this.raw += chunk;
    });
    response.on("error", () => {});
    response.on("close", () => {
      this.closed = true;
    });
  }

  static async open(url: string, headers: Record<string, string>) {
    const [response] = await once(get(url, { headers, agent: false }), "response");
    return new EventStream(response);
  }

  /** The HTML of each update so far. */
  get updates() {
    const events = this.raw.split("\n\n").slice(0, -1);
    return events.filter((event) => event.startsWith("data: ")).map((event) => event.replace(/^data: /gm, ""));
  }

  /** Waits for the next update that has not been taken yet, and that holds the text if one is given. */
  async next(text = "") {
    const find = () => this.updates.findIndex((update, index) => index >= this.#taken && prose(update).includes(text));
    await expect.poll(find, { message: `an update with "${text}"`, interval: 2 }).toBeGreaterThanOrEqual(0);
    this.#taken = find() + 1;
    return this.updates[this.#taken - 1];
  }

  close() {
    this.response.destroy();
  }
}
