import { crc32, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { CELL_SIDE, SEA_LEFTS, SEA_TOP, SPRITE_TOP } from "../../../src/web/previews/sheet-plan.ts";
import { TestClock } from "../../support/clock.ts";
import { useDatabase } from "../../support/databases.ts";
import { withoutCrests } from "../../support/event-stream.ts";
import { finishedMatch } from "../../support/finished.ts";
import { cell, FLEET } from "../../support/fleets.ts";
import { withoutFaces } from "../../support/pictures.ts";
import { battle, nameOf, openRoom, placing, roomBattle, volley } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

const empty = useDatabase();
const PUBLIC_URL = "http://flotilla.test";

/** As a chat app does: the page, with no cookie, and then the picture that it names. */
async function unfurl(site: Site, path: string) {
  const crawler = site.visitor();
  const page = await crawler.open(path);
  const tag = (name: string) => page.attribute(`meta[property="og:${name}"]`, "content");
  expect(page.attribute('meta[name="twitter:card"]', "content")).toBe("summary_large_image");
  const image = new URL(tag("image"));
  expect(image.origin).toBe(PUBLIC_URL);
  const response = await fetch(site.url + image.pathname + image.search);
  expect(response.headers.get("Content-Type")).toBe("image/png");
  expect([...crawler.cookies, ...response.headers.getSetCookie()]).toEqual([]);
  const picture = decode(Buffer.from(await response.arrayBuffer()));
  expect([picture.width, picture.height]).toEqual([Number(tag("image:width")), Number(tag("image:height"))]);
  return { title: tag("title"), description: tag("description"), image: image.pathname, ...picture };
}

function decode(png: Buffer) {
  const chunks: Record<string, Buffer> = {};
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const end = at + 8 + png.readUInt32BE(at);
    expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
    chunks[png.toString("latin1", at + 4, at + 8)] = png.subarray(at + 8, end);
  }
  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const lines = inflateSync(chunks.IDAT);
  expect(lines).toHaveLength((width + 1) * height);
  const middleOf = (seat: number, name: string) => {
    const x = SEA_LEFTS[seat] + ((cell(name) % 10) + 0.5) * CELL_SIDE - 0.5;
    const y = SEA_TOP + (Math.floor(cell(name) / 10) + 0.5) * CELL_SIDE - 0.5;
    const index = lines[y * (width + 1) + 1 + x];
    return chunks.PLTE.toString("hex", index * 3, index * 3 + 3);
  };
  return { width, height, middleOf, lines };
}

test("a room, a match, a replay and any other page unfurl, and that takes no seat", async () => {
  const site = await startSite(await empty(), { env: { PUBLIC_URL } });
  for (const path of ["/", "/guide", "/nowhere"]) {
    expect(await unfurl(site, path)).toMatchObject({
      title: expect.stringContaining("Flotilla"),
      image: "/preview.png",
    });
  }

  const room = await openRoom(site, { fireAgain: "on" });
  await room.host.post("/account/name", { name: '"><b>Ann' });
  const invitation = await unfurl(site, new URL(room.link, site.url).pathname);
  expect(invitation).toMatchObject({ title: '"><b>Ann invites you to a match', image: "/preview-room.png" });
  expect(invitation.description).toContain("Ships can’t touch. Fire again after a hit.");
  expect((await site.stored(room.path)).seatStates[1]).toBeNull();

  const { first, second, path } = await finishedMatch(site);
  const winner = (await site.stored(path)).match.first;
  const [water, flare, spark] = ["17538a", "ff8a54", "ffd23f"];
  const match = await unfurl(site, path);
  expect(match.title.split(" v ").sort()).toEqual([nameOf(first), nameOf(second)].sort());
  expect(match.description).toContain(`${nameOf(first)} sank the other fleet in 17 shots.`);
  expect(["A1", "A2", "J10"].map((name) => match.middleOf(winner, name))).toEqual([spark, water, flare]);

  const shot = await unfurl(site, `${path}/replay?shot=4`);
  expect(shot).toMatchObject({
    title: `Review: ${match.title}`,
    description: `Shot 4: ${nameOf(second)} hit a ship at J9.`,
  });
  expect(["J9", "J10"].map((name) => shot.middleOf(winner, name))).toEqual([spark, water]);
  expect((await site.visitor().request("/m/nothing/preview.png")).status).toBe(404);
});

const pictureAt = async (site: Site, address: string) =>
  Buffer.from(await (await fetch(site.url + address)).arrayBuffer());

test("a match that is left gets a picture at a new address, and a shot of a replay does not give the result away", async () => {
  const site = await startSite(await empty(), { env: { PUBLIC_URL } });
  const scene = await battle(site);
  const { path } = scene;
  const address = async () => (await site.visitor().open(path)).attribute('meta[property="og:image"]', "content");
  await volley(scene, ["A1"], []);
  const afterOne = await pictureAt(site, `${path}/preview.png`);
  await scene.second.post(`${path}/shots`, { cell: "E5" });
  const [running, runningAddress] = [await unfurl(site, path), await address()];
  await scene.second.post(`${path}/leave`, { confirmed: "1" });

  expect(await address()).not.toBe(runningAddress);
  const above = ({ lines }: { lines: Buffer }) => lines.subarray(0, 1201 * SPRITE_TOP);
  expect(above(await unfurl(site, path)).equals(above(running))).toBe(false);
  expect((await pictureAt(site, `${path}/preview.png?shot=1`)).equals(afterOne)).toBe(true);
});

test("a running duel's picture changes only after a full round", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await roomBattle(site, { variant: "fair-duel" });
  const start = await pictureAt(site, `${path}/preview.png`);
  await first.post(`${path}/shots`, { cell: "E5" });
  expect((await pictureAt(site, `${path}/preview.png`)).equals(start)).toBe(true);
  await second.post(`${path}/shots`, { cell: "E5" });
  const [before, after] = [start, await pictureAt(site, `${path}/preview.png`)].map((png) => decode(png).lines);
  expect(after.equals(before)).toBe(false);
  expect(after.subarray(1201 * SEA_TOP).equals(before.subarray(1201 * SEA_TOP))).toBe(true);
});

/** Every byte of the replay, the record and the previews that a spectator and the opponent can get of a running match. */
async function overheard(hidden: string) {
  const site = await startSite(await empty(), { clock: new TestClock(), env: { PUBLIC_URL } });
  const { one: hider, other: opponent, path } = await placing(site);
  const heard: string[] = [];
  const look = async () => {
    for (const viewer of [opponent, site.visitor()]) {
      for (const address of ["", "/replay", "/replay?shot=2&play", "/record", "/preview.png", "/preview.png?shot=1"]) {
        const headers = { Cookie: viewer.cookie, "Accept-Encoding": "identity" };
        const response = await fetch(site.url + path + address, { headers });
        const bytes = Buffer.from(await response.arrayBuffer());
        const body = address.includes(".png") ? withoutFaces(bytes) : bytes.toString("latin1");
        const kept = [...response.headers].filter(([name]) => name !== "date" && name !== "content-length");
        heard.push(`${address} ${response.status} ${kept} ${withoutCrests(body)}`.replaceAll(path, "/m/ID"));
      }
    }
  };
  await hider.post(`${path}/fleet`, { fleet: hidden });
  await opponent.post(`${path}/fleet`, { fleet: FLEET });
  await look();
  for (const player of [hider, opponent]) await player.post(`${path}/ready`);
  const replies = ["A9", "B9", "C9", "D9"];
  for (const name of ["E5", "A1", "J9", "J10"]) {
    if ((await site.stored(path)).match.turn === 0) await hider.post(`${path}/shots`, { cell: replies.shift() });
    await opponent.post(`${path}/shots`, { cell: name });
  }
  await look();
  await site.stop();
  return heard;
}

test("running matches that differ only in unhit ships give identical replays, records and previews", async () => {
  const heard = await overheard(FLEET);
  expect(heard.slice(-5).map((answer) => answer.split(" ")[1])).toEqual(["409", "409", "409", "200", "200"]);
  expect(await overheard("C3-G3 A7-A10 J1-J3 A1-C1 J9-J10")).toEqual(heard);
  // A hit at E5 may be known, and the picture shows it.
  expect((await overheard("A1-A5 C1-F1 H3-H5 C5-E5 J9-J10")).at(-1)).not.toEqual(heard.at(-1));
});
