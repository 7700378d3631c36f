import { expect, test } from "vitest";
import { TestClock } from "../../support/clock.ts";
import { useDatabase } from "../../support/databases.ts";
import { withoutCrests } from "../../support/event-stream.ts";
import { cellsAndWater, FLEET, SKIRMISH_FLEET, SKIRMISH_WATER, TEN_SHIPS } from "../../support/fleets.ts";
import { withoutFaces } from "../../support/pictures.ts";
import { battle, fire, joinRoom, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

interface Story {
  variant: string;
  /** The layouts that the hider goes through. */
  layouts?: string[];
  /** What the opponent hides. */
  fleet?: string;
  /** For each turn, what is typed beside Fire. A turn can take several presses, * marks a press on a cell, and a weapon's name ends in a colon. */
  shots(targets: Targets): string[];
  replies(targets: Targets): string[][];
}
type Targets = ReturnType<typeof cellsAndWater>;

const CLASSIC: Story = {
  variant: "classic",
  layouts: [FLEET],
  shots: () => ["E5", "A1", "J9", "J10", "G9"],
  replies: () => ["A1", "A9", "B9", "C9", "D9"].map((cell) => [cell]),
};
// It shares only the patrol boat, which is sunk, and the cell A1, which is hit but belongs to another ship.
const ANOTHER_WAY = ["C3-G3 A7-A10 J1-J3 C9-E9 G6-H6", "C3-G3 A7-A10 J1-J3 A1-C1 J9-J10"];
const SALVO: Story = {
  ...CLASSIC,
  variant: "salvo",
  shots: () => ["E5 A1 J9 J10 G9", "G10 G8 B5 B6 J5"],
  replies: () => [["A7 A8 A9 A10 B9 B10", "A7 A8 A9 A10", "B9"], ["C9 C10 D9 D10"]],
};
const TEN: Story = {
  variant: "ten-ships",
  fleet: TEN_SHIPS,
  layouts: [TEN_SHIPS],
  shots: () => ["A1", "J10", "G9"],
  replies: () => ["A1", "A9", "B9"].map((cell) => [cell]),
};
const SKIRMISH: Story = {
  variant: "skirmish",
  fleet: SKIRMISH_FLEET,
  layouts: [SKIRMISH_FLEET],
  shots: () => [...SKIRMISH_WATER.slice(0, 6), "sonar:B2", "torpedo:7"],
  replies: () => SKIRMISH_WATER.map((cell) => [cell]),
};
// The sonar at B2 finds four cells here too, of other ships, and the torpedo also stops at G7.
const ANOTHER_SKIRMISH = ["A1-A3 C3-F3 G5-G7 F1-G1"];
const DUEL: Story = {
  variant: "fair-duel",
  shots: ({ hulls, water }) => [hulls[0], water[0], hulls[1]],
  replies: ({ hulls, water }) => [[hulls[0]], [water[0]], [hulls[1]]],
};

/** Every byte that the opponent and a spectator receive, while the hider places, fires and is fired at. */
async function overheard({ variant, layouts = [], fleet = FLEET, ...story }: Story, hiderSeat: 0 | 1) {
  const site = await startSite(await empty(), { clock: new TestClock() });
  const { host, path, link } = await openRoom(site, { variant, listed: "on" });
  const guest = await joinRoom(site, link);
  const [hider, opponent] = hiderSeat === 0 ? [host, guest] : [guest, host];
  await host.reload();
  await site.clock.advance(1);
  const spectator = site.visitor();
  const streams = [await opponent.listen(path), await spectator.listen(path)];
  const heard: string[] = [];
  const note = (page: { status: number; headers: Headers; html: string }) =>
    heard.push(`${page.status} ${[...page.headers].filter(([name]) => name !== "date")} ${page.html}`);
  const act = async (action: string, fields = {}) =>
    note(await opponent.post(`${path}/${action}`, fields, { "HX-Request": "true" }));
  const look = async (...pages: string[]) => {
    const { phase, moves } = (await site.stored(path)).match;
    if (phase === "battle" && variant !== "fair-duel")
      await expect.poll(() => streams[1].raw, { interval: 2 }).toContain(`data-moves="${moves.length}"`);
    for (const viewer of [opponent, spectator]) {
      for (const address of [path, `${path}/state`, "/live/state", ...pages]) note(await viewer.request(address));
      heard.push(await (await viewer.listen(path)).next());
    }
    heard.push(await (await spectator.listen("/live/any")).next());
  };

  if (variant !== "fair-duel") {
    await act("fleet", { fleet });
    for (const layout of layouts) expect((await hider.post(`${path}/fleet`, { fleet: layout })).status).toBe(303);
    await look();
    await act("ready");
    await hider.post(`${path}/ready`);
  }

  const { seas } = (await site.stored(path)).match;
  const replies = story.replies(cellsAndWater(seas[1 - hiderSeat].fleet));
  for (const order of story.shots(cellsAndWater(seas[hiderSeat].fleet))) {
    const [cell, weapon] = order.split(":").reverse();
    if ((await site.stored(path)).match.turn === hiderSeat) {
      for (const reply of replies.shift())
        await hider.post(`${path}/shots`, {
          cell: reply.replace("*", ""),
          typed: reply.includes("*") ? undefined : "1",
        });
      await look();
    }
    await act("shots", { cell: "K1" });
    await act("shots", { cell, weapon, typed: "1" });
    await act("shots", { cell, weapon, typed: "1" });
  }
  const lookingBack = ["replay", "record", "review"].map((page) => `${path}/${page}`);
  await look(`${path}?open=rules`, "/", "/matches", "/live", ...lookingBack);
  for (const { cookie } of [opponent, spectator]) {
    const picture = await fetch(`${site.url}${path}/preview.png`, { headers: { Cookie: cookie } });
    const headers = new Headers([...picture.headers].filter(([name]) => name !== "content-length"));
    note({ status: picture.status, headers, html: withoutFaces(Buffer.from(await picture.arrayBuffer())) });
  }
  const { moves } = (await site.stored(path)).match;
  expect(moves.length).toBeGreaterThanOrEqual(3);
  const shown = (await spectator.request(`${path}/state`)).attribute("#status", "data-version");
  await streams[1].next(`data-version="${shown}"`);
  await streams[0].next(`name="turn" value="${moves.length}"`);
  // Chances come as they are ready, and may skip a move. Each latecomer's first update has held the settled ones.
  heard.push(
    ...streams.map(({ raw }) =>
      raw
        .split("\n\n")
        .filter((event) => event.includes('id="status"'))
        .join(),
    ),
  );
  await site.stop();
  // The port, a match's id, the crests and a newcomer's ticket are random, and are all that may differ.
  return heard.map((text) =>
    withoutCrests(text)
      .replaceAll(site.url, "")
      .replaceAll(path.slice(3), "ID")
      .replace(/"ticket" value="[\w.-]+"/g, "ticket")
      .replace(/content-length,\d+/, (length) => (/content-encoding|class="face"/.test(text) ? "" : length)),
  );
}

test.each([
  ["seat 0's unhit ships", 0, CLASSIC, { layouts: ANOTHER_WAY }, "You sank their patrol boat"],
  ["seat 1's unhit ships", 1, CLASSIC, { layouts: ANOTHER_WAY }, '<path class="wrecks" d="M9 8v1">'],
  [
    "a salvo's unhit ships and changes of aim",
    1,
    SALVO,
    {
      layouts: ANOTHER_WAY,
      replies: () => [
        ["*E5", "*F5", "*E5", "*F5", "A7 A8 A9 A10", "B9"],
        ["*A1", "*A1", "C9 C10 D9 D10"],
      ],
    },
    "Sunk: patrol boat.",
  ],
  ["ten ships' unhit ones", 0, TEN, { layouts: ["A1-A4 C1-E1 G1-I1 C3-D3 F3-G3 I3-J3 A7 C7 E7 J10"] }, "launch"],
  ["the ships behind a sonar's reading", 0, SKIRMISH, { layouts: ANOTHER_SKIRMISH }, "Sonar at B2: 4 ship cells."],
  [
    "where a side fired in a duel",
    0,
    DUEL,
    { replies: ({ hulls, water }: Targets) => [[hulls[6]], [water[3]], [hulls[10]]] },
    "The race",
  ],
] as const)("matches that differ only in %s give the others identical bytes", async (_, seat, story, change, seen) => {
  const [one, other] = [await overheard(story, seat), await overheard({ ...story, ...change }, seat)];
  expect(one.join()).toContain(seen);
  expect(one.join().includes("Chance of winning")).toBe(story !== DUEL);
  expect(other).toEqual(one);
});

test("that comparison notices a difference that may be known", async () => {
  const hitMore = { ...DUEL, replies: ({ hulls }: Targets) => hulls.map((cell) => [cell]) };
  expect(await overheard(hitMore, 0)).not.toEqual(await overheard(DUEL, 0));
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
  const ids = (await site.stored(path)).seatStates.map((seatState) => (seatState.occupant as { id: string }).id);
  for (const secret of [...ids, second.cookies.get("flotilla")])
    expect((await first.reload()).html).not.toContain(secret);
});
