import { randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import type { Cell } from "../../../src/engine/board/cell.ts";
import type { Random } from "../../../src/engine/random.ts";
import type { Table } from "../load/schedule.ts";
import { SHOTS_IN_A_MATCH, targetsEndingIn } from "../load/targets.ts";

const A_SHIP_CELL = 99;

const next = (socket: Socket, event: string): Promise<number> =>
  new Promise((resolve) => socket.once(event, () => resolve(performance.now())));

/** Two players with a WebSocket each, who send what boardgame.io's own client sends. */
export class PeerTable implements Table {
  #sockets: Socket[] = [];
  #targets: Cell[][] = [];
  #matchId = "";
  #turn = 0;

  constructor(
    readonly port: number,
    readonly random: Random,
  ) {}

  get isOver(): boolean {
    return this.#turn === SHOTS_IN_A_MATCH;
  }

  async seat(): Promise<void> {
    this.close();
    this.#matchId = randomUUID();
    this.#turn = 0;
    this.#sockets = [];
    this.#targets = [];
    for (const player of ["0", "1"]) {
      const socket = io(`http://127.0.0.1:${this.port}/fleets`, { transports: ["websocket"], forceNew: true });
      this.#sockets.push(socket);
      this.#targets.push(targetsEndingIn(A_SHIP_CELL, this.random));
      await next(socket.emit("sync", this.#matchId, player, undefined, 2), "sync");
    }
  }

  async fire(): Promise<number> {
    const turn = this.#turn++;
    const seat = turn % 2;
    const payload = { type: "fire", args: [this.#targets[seat][turn >> 1]], playerID: String(seat) };
    const updates = this.#sockets.map((socket) => next(socket, "update"));
    this.#sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, turn, this.#matchId, payload.playerID);
    return (await Promise.all(updates))[1 - seat];
  }

  close(): void {
    for (const socket of this.#sockets) socket.close();
  }
}
