import assert from "node:assert/strict";
import { pick, type Random } from "../../../src/engine/random.ts";
import { viewerOf } from "../../../src/features/matches/model/online-match.ts";
import type { EventStream } from "../../support/event-stream.ts";
import { FLEET, shipCells } from "../../support/fleets.ts";
import type { Site } from "../../support/site.ts";
import { type Page, Visitor } from "../../support/visitor.ts";
import { attribute, type Witness } from "../crowd/witness.ts";

export interface Harbour {
  /** Each request goes to one of these sites. */
  readonly sites: Site[];
  readonly invitations: string[];
  witnessOf(path: string): Witness;
}

/** The probability of each kind of interruption, in any one second. */
export interface Temper {
  /** Does nothing for a while, with the page open. */
  readonly idles: number;
  /** Loses the connection for a while. */
  readonly drops: number;
  readonly leaves: number;
}

/** A simulated player who sends concurrent requests, and sends old requests again. */
export class Sailor {
  #visitor = new Visitor("");
  #path = "";
  #seat = 0;
  #stream: EventStream | undefined;
  #restsFor = 0;
  #again: (() => Promise<unknown>) | undefined;

  constructor(
    readonly harbour: Harbour,
    readonly temper: Temper,
    readonly random: Random,
  ) {}

  /** What the player does in one second. */
  async act() {
    if (this.#restsFor-- > 0) return;
    if (!this.#path) return this.#findMatch();
    if (this.#happens(this.temper.drops)) {
      this.#restsFor = pick([2, 8, 30], this.random);
      return this.drop();
    }
    if (!this.#stream || this.#stream.closed) await this.#listen();
    if (this.#happens(this.temper.idles)) this.#restsFor = pick([3, 10], this.random);
    else if (this.#happens(this.temper.leaves)) await this.#post("leave", { confirmed: "1" });
    else await Promise.all([this.#happens(0.15) && this.#again?.(), this.#play()]);
  }

  drop() {
    if (this.#stream) this.#witness.see(this.#stream.updates.join(), this.#seat);
    this.#stream?.close();
    this.#stream = undefined;
  }

  get #witness() {
    return this.harbour.witnessOf(this.#path);
  }

  #happens(chance: number) {
    return this.random() < chance;
  }

  #anywhere() {
    this.#visitor.url = pick(this.harbour.sites, this.random).url;
    return this.#visitor;
  }

  async #listen() {
    this.drop();
    this.#stream = await this.#anywhere().listen(this.#path);
  }

  async #send(path: string, fields?: Record<string, string>) {
    const page = await this.#anywhere().post(path, fields, { "HX-Request": "true" });
    assert([200, 204, 409, 410].includes(page.status), `${path} answered ${page.status}`);
    return page;
  }

  async #post(action: string, fields?: Record<string, string>, witness = this.#witness, seat = this.#seat) {
    const page = await this.#send(`${witness.path}/${action}`, fields);
    witness.see(page.html, seat);
    return page;
  }

  async #findMatch() {
    const { invitations } = this.harbour;
    const ways = [
      () => this.#send("/quick"),
      () => this.#send("/quick"),
      () => this.#send("/bot", { level: "professional" }),
      () => this.#send("/rooms", this.#happens(0.5) ? { fireAgain: "on" } : { noTouch: "on" }),
      ...invitations.slice(-2).map((invitation) => () => this.#send(`${invitation}/join`)),
    ];
    await this.#follow(await pick(ways, this.random)());
  }

  async #follow(answer: Page) {
    await this.#goTo(answer.headers.get("HX-Redirect")?.split("?")[0]);
  }

  async #goTo(path: string | undefined) {
    this.drop();
    this.#path = "";
    if (!path?.startsWith("/m/")) return;
    const [site] = this.harbour.sites;
    const { player } = await site.services().sessions.resume(this.#visitor.cookies.get("flotilla"));
    const online = await site.stored(path);
    const viewer = viewerOf(online, player.id);
    if (viewer === "spectator") return;
    [this.#path, this.#seat] = [path, viewer];
    if (online.code && !online.seatStates[1]) this.harbour.invitations.push(`/r/${online.code}`);
    await this.#listen();
  }

  async #play() {
    const checkWhole = this.#witness.recollect(this.#seat);
    const { html } = await this.#anywhere().request(`${this.#path}/state`);
    checkWhole(html);
    this.#witness.see(html, this.#seat);
    switch (attribute(html, "phase")) {
      case "waiting":
        return this.#happens(0.1) && this.#post("cancel");
      case "placing":
        await this.#post("fleet", { fleet: FLEET });
        return Promise.all([this.#post("ready"), this.#post(pick(["ready", "control"], this.random))]);
      case "battle":
        return attribute(html, "turn") === "you" && this.#fire(html);
      default:
        if (attribute(html, "next") || this.#happens(0.4)) return this.#goTo(attribute(html, "next"));
        return this.#post("rematch");
    }
  }

  /** Fires, and often sends two shots for the same turn, as two tabs would. */
  #fire(html: string) {
    const [witness, seat, turn] = [this.#witness, this.#seat, /name="turn" value="(\d+)"/.exec(html)[1]];
    const open = [...html.matchAll(/<[^<>]* id="enemy-(\w+)"[^<>]*>/g)]
      .filter(([tag]) => attribute(tag, "state") === "unknown")
      .map(([, cell]) => cell);
    const likely = shipCells().filter((cell) => open.includes(cell));
    const shots = (this.#happens(0.3) ? [1, 2] : [1]).map(() => {
      const cell = pick(likely.length > 0 ? likely : open, this.random);
      return async () => {
        witness.sent.add(`${turn} ${cell}`);
        const { status } = await this.#post("shots", { cell, turn }, witness, seat);
        if (status === 200) witness.accepted.push(`${turn} ${cell}`);
      };
    });
    [this.#again] = shots;
    return Promise.all(shots.map((shoot) => shoot()));
  }
}
