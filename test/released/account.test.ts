import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { codeIn, startSiteWithMail } from "../support/mail.ts";
import { all, DAY_SECONDS, HTMX, has, named, nameOf, target } from "./support.ts";

const empty = useDatabase();
const start = async () => startSiteWithMail(await empty());
const EMAIL = "owner@example.test";
const dataOf = async (player) => (await player.request("/account/data")).html;

test("Save name changes the name, done gives the news, and the data is JSON", async () => {
  const player = (await start()).visitor();
  await player.open("/account");
  const saved = await player.press("Save name", { name: "Holder" });
  expect(saved.path).toContain("done=name");
  expect(saved.html).toContain("Your name is saved");
  expect((await player.open("/account")).html).not.toContain("Your name is saved");
  expect((await player.post("/account/name", { name: "x" })).status).toBe(422);
  const data = await player.request("/account/data");
  expect(data.headers.get("Content-Type")).toContain("application/json");
  expect(JSON.stringify(JSON.parse(data.html))).toContain('"name":"Holder"');
});

test("Send code and Confirm link an address and recover its account, and too many codes are 429", async () => {
  const site = await start();
  const owner = await site.linked("Holder", EMAIL);
  expect(await dataOf(owner)).toContain(EMAIL);
  const other = site.visitor();
  await site.prove(other, "/recover", EMAIL);
  expect(await nameOf(other)).toBe("Holder");
  for (const base of ["/account", "/recover"]) {
    const statuses = [];
    for (let asked = 0; asked < 6; asked++)
      statuses.push((await owner.post(`${base}/code`, { email: `${base.slice(1)}@example.test` })).status);
    expect(statuses).toEqual([303, 303, 303, 303, 303, 429]);
  }
});

test.each([
  ["/account", {}, "Holder"],
  ["/account", { stay: "1" }, "Visitor"],
  ["/recover", {}, "Holder"],
  ["/recover", { stay: "1" }, "Visitor"],
])("after a proof, %s/switch with %o leaves the browser as %s", async (base, fields, name) => {
  const site = await start();
  await site.linked("Holder", EMAIL);
  const visitor = await named(site, "Visitor");
  await visitor.post("/shop/check-in");
  target(await visitor.post(`${base}/code`, { email: EMAIL }));
  target(await visitor.post(`${base}/confirm`, { code: codeIn(await site.mailbox.next()) }));
  target(await visitor.post(`${base}/switch`, fields));
  expect(await nameOf(visitor)).toBe(name);
});

test.each(["unlink", "sign-out", "sign-out-everywhere", "delete"])(
  "/account/%s asks first, asks again about another account, and acts once confirmed",
  async (action) => {
    const site = await start();
    const player = action === "unlink" ? await site.linked("Holder", EMAIL) : await named(site, "Holder");
    const cookie = player.cookie;
    const stands = async () =>
      (await site.visitor().request("/account/data", { headers: { Cookie: cookie } })).html.includes(
        action === "unlink" ? EMAIL : "Holder",
      );
    for (const fields of [{}, { confirmed: "1", about: "another" }]) {
      expect((await player.post(`/account/${action}`, fields)).headers.get("Location")).toBe(`/account?ask=${action}`);
      expect(await stands()).toBe(true);
    }
    const about = (await player.open(`/account?ask=${action}`)).attribute("dialog[open] [name=about]", "value");
    expect(about).toBeTruthy();
    target(await player.post(`/account/${action}`, { confirmed: "1", about }));
    expect(await stands()).toBe(false);
  },
);

test.each([
  ["sign-out", true],
  ["sign-out-everywhere", false],
])("a linked account is not asked about %s, after which another browser is signed in: %s", async (action, stays) => {
  const site = await start();
  const [owner, other] = [await site.linked("Holder", EMAIL), site.visitor()];
  await site.prove(other, "/recover", EMAIL);
  await owner.post(`/account/${action}`);
  expect([(await dataOf(owner)).includes(EMAIL), (await dataOf(other)).includes(EMAIL)]).toEqual([false, stays]);
});

test("Check in goes by zone, and Buy, Equip and Unequip take item", async () => {
  const site = await start();
  const player = site.visitor();
  await player.open("/shop");
  expect((await player.press("Check in", { zone: "Etc/GMT+12" })).coins).toBe(10);
  expect((await player.post("/shop/check-in", { zone: "Etc/GMT+12" })).status).toBe(409);
  const swaps = await player.post("/shop/check-in", { zone: "Etc/GMT-12" }, HTMX);
  expect([swaps.status, swaps.coins, has(swaps, "[hx-swap-oob]")]).toEqual([200, 25, true]);

  const offered = (page) => page.text("form:has([name=item][value=deckhand]) button");
  expect(offered(await player.open("/shop"))).toBe("Buy");
  const bought = await player.press("Buy", { item: "deckhand" });
  expect([bought.coins, offered(bought)]).toEqual([15, "Equip"]);
  expect(offered(await player.press("Equip", { item: "deckhand" }))).toBe("Unequip");
  expect(offered(await player.press("Unequip", { item: "deckhand" }))).toBe("Equip");
  expect((await player.post("/shop/buy", { item: "starships" })).status).toBe(409);
});

test("the shop's preview takes try, trying, shots and cell", async () => {
  const visitor = (await start()).visitor();
  const preview = async (query) => (await visitor.open(`/shop?${query}`)).document.querySelector("#preview-sea");
  expect((await preview("")).textContent).not.toContain("Lagoon");
  for (const field of ["try", "trying"]) expect((await preview(`${field}=lagoon`)).textContent).toContain("Lagoon");
  const unknown = async (query) =>
    [...(await preview(query)).querySelectorAll("[data-state=unknown]")].map(({ dataset }) => dataset.cell);
  const [cell] = await unknown("");
  for (const field of ["shots", "cell"]) expect(await unknown(`${field}=${cell}`)).not.toContain(cell);
});

test("the ledger has 50 entries to a page, and before goes on from one", async () => {
  const site = await start();
  const player = site.visitor();
  for (let day = 0; day < 52; day++) {
    await player.post("/shop/check-in");
    await site.idle(DAY_SECONDS);
  }
  const latest = await player.open("/shop/history");
  const older = await player.open(latest.attribute("a[href*='before=']", "href"));
  expect([latest, older].map((page) => all(page, "tbody tr").length)).toEqual([50, 2]);
});
