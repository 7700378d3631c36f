import { expect, test } from "vitest";
import { TestClock } from "../support/clock.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET } from "../support/fleets.ts";
import { battle, fire, placing } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();

// They share only the patrol boat, which is sunk, and the cell A1, which is hit but belongs to different ships.
const ONE_WAY = ["A1-A5 C1-F1 H3-H5 C7-E7 J9-J10"];
const ANOTHER_WAY = [
  "C3-G3 A7-A10 J1-J3 C9-E9 G6-H6",
  "B2-F2 A7-A10 J1-J3 C9-E9 G6-H6",
  "C3-G3 A7-A10 J1-J3 A1-C1 J9-J10",
];

/** Every byte that the opponent and a spectator receive, while the hider goes through these layouts and is fired at. */
async function overheard(layouts: string[], hiderSeat: 0 | 1) {
  const site = await startSite(await empty(), { clock: new TestClock() });
  const { one, other, path } = await placing(site);
  const [hider, opponent] = hiderSeat === 0 ? [one, other] : [other, one];
  const spectator = site.visitor();
  const streams = [await opponent.listen(path), await spectator.listen(path)];
  const heard: string[] = [];
  const note = (page: { status: number; headers: Headers; html: string }) =>
    heard.push(`${page.status} ${[...page.headers].filter(([name]) => name !== "date")} ${page.html}`);
  const act = async (action: string, fields = {}) =>
    note(await opponent.post(`${path}/${action}`, fields, { "HX-Request": "true" }));
  const look = async () => {
    const { phase, moves } = (await site.stored(path)).match;
    if (phase === "battle")
      await expect.poll(() => streams[1].raw, { interval: 2 }).toContain(`data-moves="${moves.length}"`);
    for (const viewer of [opponent, spectator]) {
      for (const address of [path, `${path}/state`, `${path}?open=rules`, `${path}/review`])
        note(await viewer.request(address));
      const latecomer = await viewer.listen(path);
      heard.push(await latecomer.next());
    }
    for (const viewer of [opponent, spectator]) {
      for (const address of ["/", "/matches", "/live", "/live/state"]) note(await viewer.request(address));
    }
    heard.push(await (await spectator.listen("/live/any")).next());
  };

  await act("fleet", { fleet: FLEET });
  for (const fleet of layouts) expect((await hider.post(`${path}/fleet`, { fleet })).status).toBe(303);
  await look();
  await act("ready");
  await hider.post(`${path}/ready`);
  await look();

  const replies = ["A1", "A9", "B9", "C9", "D9", "E9"];
  for (const cell of ["E5", "A1", "J9", "J10", "G9"]) {
    if ((await site.stored(path)).match.turn === hiderSeat)
      await hider.post(`${path}/shots`, { cell: replies.shift() });
    for (const refused of ["K1", ...(cell === "G9" ? ["A1", "I9"] : [])]) await act("shots", { cell: refused });
    await act("shots", { cell });
    await look();
  }
  for (const stream of streams) {
    await stream.next("at G9");
    // Chances come as they are ready, and may skip a move. Each latecomer's first update has held the settled ones.
    heard.push(stream.raw.replace(/data: <div [^>]*id="chances".*\n\n/g, ""));
  }
  await site.stop();
  // The port, a match's id and a newcomer's ticket are random, and are all that may differ.
  return heard.map((text) =>
    text
      .replaceAll(site.url, "")
      .replaceAll(path.slice(3), "ID")
      .replace(/"ticket" value="[\w-]+"/g, "ticket")
      .replace(/content-length,\d+/, (length) => (text.includes("content-encoding") ? "" : length)),
  );
}

test.each([0, 1] as const)(
  "matches that differ only in seat %d's unhit ships give the others identical bytes",
  async (seat) => {
    const [one, other] = [await overheard(ONE_WAY, seat), await overheard(ANOTHER_WAY, seat)];
    expect(one.join()).toContain("You sank their patrol boat");
    expect(one.join()).toContain('<path class="wrecks" d="M9 8v1">');
    expect(one.join()).toContain("Chance of winning");
    expect(other).toEqual(one);
  },
);

test("that comparison notices a difference that may be known", async () => {
  const hitElsewhere = ["A1-A5 C1-F1 H3-H5 C5-E5 J9-J10"];
  expect(await overheard(hitElsewhere, 0)).not.toEqual(await overheard(ONE_WAY, 0));
});

test("a player who opens their own match as a spectator sees nothing new", async () => {
  const site = await startSite(await empty());
  const { first, path } = await battle(site);
  await fire(first, "A1");
  const page = await site.visitor().open(path);
  expect(
    page.document.querySelectorAll("[data-state=ship], [data-state=water], .hull, [data-layout*=fleet]"),
  ).toHaveLength(0);
  expect([...page.cells("first", "hit"), ...page.cells("second", "hit")]).toEqual(["A1"]);
});

test("no page holds another player's id or token", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  const ids = (await site.stored(path)).sitters.map((sitter) => (sitter.occupant as { id: string }).id);
  for (const secret of [...ids, second.cookies.get("flotilla")])
    expect((await first.reload()).html).not.toContain(secret);
});
