import { type Cell, cellName } from "../../../src/engine/board/cell.ts";
import { parseCell } from "../../../src/engine/notation/notation.ts";
import type { Random } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";
import type { Table } from "./schedule.ts";
import { Tab } from "./tab.ts";
import { SHOTS_IN_A_MATCH, SIZE, targetsEndingIn } from "./targets.ts";
import type { Connection } from "./wire.ts";

/** For each match's id, the cell of every shot that either player was shown. */
export type Seen = Map<string, Cell[]>;

/** Two guests who play one room after another. */
export class FlotillaTable implements Table {
  readonly tabs: readonly [Tab, Tab];
  /** The two players, in firing order. */
  #sides: { tab: Tab; targets: Cell[] }[] = [];
  #fired: Cell[] = [];

  constructor(
    connect: () => Connection,
    readonly seen: Seen,
    readonly random: Random,
  ) {
    this.tabs = [new Tab(connect()), new Tab(connect())];
  }

  get isOver(): boolean {
    return this.#fired.length === SHOTS_IN_A_MATCH;
  }

  async seat(): Promise<void> {
    const [host, guest] = this.tabs;
    if (host.phase === "battle" && !this.isOver) await host.command("leave", "confirmed=1");
    const path = await host.submit("/rooms");
    this.#fired = [];
    this.seen.set(path.replace("/m/", ""), this.#fired);
    await host.show(path);
    await guest.show(await guest.submit(`${found(/\/r\/[\w-]+/, host.html)}/join`));
    await host.until(() => host.phase === "placing");
    const sides = [
      { tab: host, targets: targetsEndingIn(shipCellOf(guest), this.random) },
      { tab: guest, targets: targetsEndingIn(shipCellOf(host), this.random) },
    ];
    for (const tab of this.tabs) await tab.command("ready");
    for (const tab of this.tabs) await tab.until(() => tab.phase === "battle");
    this.#sides = host.hasTurn ? sides : sides.reverse();
  }

  async fire(): Promise<number> {
    const fired = this.#fired;
    const turn = fired.length;
    const { tab, targets } = this.#sides[turn % 2];
    const opponent = this.#sides[1 - (turn % 2)].tab;
    const cell = targets[turn >> 1];
    const note = (): void => {
      fired[turn] = cell;
    };
    const answered = tab.command("shots", `turn=${turn}&cell=${cellName(cell, SIZE)}`).then(note);
    const received = opponent
      .until(() => opponent.shots > turn || opponent.phase === "over")
      .then(() => {
        note();
        return opponent.drawnAt;
      });
    return (await Promise.all([received, answered]))[0];
  }

  close(): void {
    for (const tab of this.tabs) tab.close();
  }
}

function shipCellOf({ html }: Tab): Cell {
  const tag = found(/<[^<]*data-state="ship"[^>]*>/, html);
  return unwrap(parseCell(found(/(?<=data-cell=")\w+/, tag), SIZE));
}

function found(pattern: RegExp, html: string): string {
  const text = pattern.exec(html)?.[0];
  if (!text) throw new Error(`The page has nothing like ${pattern}.`);
  return text;
}
