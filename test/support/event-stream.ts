import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";

const PATIENCE_MS = 20_000;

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
  #onData = new Set<() => void>();

  private constructor(readonly response: IncomingMessage) {
    response.setEncoding("utf8");
    response.on("data", (chunk) => {
      this.raw += chunk;
      for (const look of this.#onData) look();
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
    const found = await new Promise<number>((resolve) => {
      const settle = (index: number) => {
        clearTimeout(timer);
        this.#onData.delete(look);
        resolve(index);
      };
      const timer = setTimeout(settle, PATIENCE_MS, -1);
      const look = () => {
        const index = find();
        if (index >= 0) settle(index);
      };
      this.#onData.add(look);
      look();
    });
    if (found < 0) throw new Error(`No update with "${text}" came`);
    this.#taken = found + 1;
    return this.updates[this.#taken - 1];
  }

  close() {
    this.response.destroy();
  }
}
