import assert from "node:assert/strict";
import { once } from "node:events";
import { type ClientRequest, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { pick, type Random } from "../../../src/engine/random.ts";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { attribute, type Witness } from "./witness.ts";

const RETRY_MS = 100;
const THINK_MS = 10;
const NO_ANSWER = { status: 0, headers: {}, html: "" };
const TARGETS = [...shipCells(), ...WATER.slice(0, 8)];

export interface Range {
  /** Each request goes to one of these servers. While the list is empty, requests wait. */
  readonly urls: string[];
  readonly random: Random;
  witnessOf(path: string): Witness;
  /** How many responses had each status. 0 means that no response came. */
  readonly statuses: Record<number, number>;
  stopping: boolean;
}

/** The latest state from the stream. Nothing else updates it, so any progress proves that the stream recovered. */
interface Shown {
  version: string;
  phase: string;
  mine: boolean;
  turn: string;
  next: string | undefined;
}

/** A player who fires as soon as it is their turn, retries unanswered requests, and always accepts a rematch. */
export class Gunner {
  cookie = "";
  path = "";
  /** Shots that were accepted. */
  fired = 0;
  #shown: Shown | undefined;
  #stream: ClientRequest | undefined;
  #done = "";
  #aim = { at: "", cell: "" };

  constructor(
    readonly range: Range,
    readonly seat: number,
  ) {}

  #request(method: string, path: string) {
    const url = pick(this.range.urls, this.range.random);
    const headers = {
      Cookie: this.cookie,
      Origin: url,
      "HX-Request": "true",
      "Content-Type": "application/x-www-form-urlencoded",
    };
    return request(url + path, { method, headers, agent: false }).on("error", () => {});
  }

  #count(status: number) {
    this.range.statuses[status] = (this.range.statuses[status] ?? 0) + 1;
  }

  async send(method: string, path: string, fields: Record<string, string> = {}) {
    if (this.range.urls.length === 0) return NO_ANSWER;
    const answer = await once(this.#request(method, path).end(String(new URLSearchParams(fields))), "response")
      .then(async ([response]) => ({
        status: response.statusCode,
        headers: response.headers,
        html: await text(response),
      }))
      .catch(() => NO_ANSWER);
    this.#count(answer.status);
    this.cookie = answer.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return answer;
  }

  /** Plays until `stopping` is set, and throws if the server contradicts anything that it showed before. */
  async play() {
    const acting = this.#keepActing().finally(() => this.#stream?.destroy());
    await Promise.all([acting, this.#keepListening()]);
  }

  async #keepListening() {
    while (!this.range.stopping) {
      if (this.range.urls.length === 0) {
        await pause(RETRY_MS);
        continue;
      }
      const witness = this.range.witnessOf(this.path);
      const checkWhole = witness.recollect(this.seat);
      this.#stream = this.#request("GET", `${witness.path}/events`).end();
      const [response] = await once(this.#stream, "response").catch(() => []);
      this.#count(response?.statusCode ?? 0);
      if (response?.statusCode === 200) {
        for await (const html of updatesOf(response)) {
          if (!this.#shown) checkWhole(html);
          witness.see(html, this.seat);
          this.#follow(html);
          if (this.#shown.next) break;
        }
      }
      this.#stream.destroy();
      const next = this.#shown?.next;
      this.#shown = undefined;
      if (next) this.path = next;
      else await pause(RETRY_MS);
    }
  }

  #follow(html: string) {
    const since = attribute(html, "since");
    if (since) assert.equal(since, this.#shown?.version, "an update builds on a version that the stream never sent");
    this.#shown = {
      version: attribute(html, "version"),
      phase: attribute(html, "phase"),
      mine: attribute(html, "turn") === "you",
      turn: /name="turn" value="(\d+)"/.exec(html)?.[1] ?? this.#shown?.turn,
      next: attribute(html, "next"),
    };
  }

  async #keepActing() {
    while (!this.range.stopping) {
      await pause(THINK_MS);
      const [shown, path] = [this.#shown, this.path];
      const step = `${path} ${shown?.phase} ${shown?.turn}`;
      if (!shown || step === this.#done || (shown.phase === "battle" && !shown.mine)) continue;
      const statuses = await this.#act(this.range.witnessOf(path), shown, step);
      if (statuses.some((status) => status > 0 && status < 500)) this.#done = step;
      else await pause(RETRY_MS);
    }
  }

  async #act(witness: Witness, { phase, turn }: Shown, step: string) {
    const post = async (action: string, fields?: Record<string, string>) => {
      const { status, html } = await this.send("POST", `${witness.path}/${action}`, fields);
      witness.see(html, this.seat);
      return status;
    };
    if (phase === "over") return [await post("rematch")];
    if (phase === "placing") {
      const status = await post("fleet", { fleet: FLEET });
      return [status === 0 || status >= 500 ? status : await post("ready")];
    }
    const cell = this.#cellFor(witness, step);
    witness.sent.add(`${turn} ${cell}`);
    const copies = this.range.random() < 0.2 ? [1, 2] : [1];
    const statuses = await Promise.all(copies.map(() => post("shots", { cell, turn })));
    for (const _ of statuses.filter((status) => status === 200)) {
      witness.accepted.push(`${turn} ${cell}`);
      this.fired++;
    }
    return statuses;
  }

  /** Chooses the cell for a turn. A retry of that turn gets the same cell. */
  #cellFor({ shown }: Witness, step: string) {
    const isOpen = (cell: string) => !["hit", "miss"].some((fate) => shown.has(`${this.seat} ${cell} ${fate}`));
    if (this.#aim.at !== step) this.#aim = { at: step, cell: pick(TARGETS.filter(isOpen), this.range.random) };
    return this.#aim.cell;
  }
}

/** Each whole event that carries the match's status, until the stream ends or breaks. */
async function* updatesOf(response: IncomingMessage) {
  let rest = "";
  try {
    for await (const chunk of response.setEncoding("utf8")) {
      const events = (rest + chunk).split("\n\n");
      rest = events.pop();
      yield* events.filter((event) => event.includes('id="status"'));
    }
  } catch (error) {
    if (error.code !== "ECONNRESET") throw error;
  }
}
