import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { players } from "../../../src/features/accounts/tables.ts";
import { useDatabase } from "../../support/databases.ts";
import { atHome, battle, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("every page carries a strict policy, and has nothing inline that it would forbid", async () => {
  const site = await startSite(await empty());
  const { first } = await battle(site);
  const { host, link } = await openRoom(site);
  for (const page of [
    first.page,
    host.page,
    ...(await Promise.all(
      ["/", link, "/nowhere", "/shop", "/account", "/recover"].map((path) => site.visitor().open(path)),
    )),
  ]) {
    expect(page.headers.get("Content-Security-Policy")).toMatch(
      /^default-src 'self'; script-src 'self'; style-src 'self'; object-src 'none';/,
    );
    expect(page.headers.get("Content-Security-Policy")).not.toContain("unsafe");
    expect(page.headers.get("Cache-Control")).toBe("no-store");
    expect(page.html).not.toMatch(/<script(?![^>]* src=)|<style| style=| on\w+=|hx-on/);
  }
});

test("every link on a page leads somewhere", async () => {
  const site = await startSite(await empty());
  const { first } = await battle(site);
  const { host } = await openRoom(site);
  for (const page of [first.page, host.page, await first.open("/"), await host.open("/nowhere")]) {
    for (const link of page.document.querySelectorAll("a[href], link[href], script[src]")) {
      expect((await site.visitor().open(link.getAttribute("href") ?? link.getAttribute("src"))).status).toBe(200);
    }
  }
});

describe("the origin check", () => {
  test.each([
    ["another site", { Origin: "https://elsewhere.example" }],
    ["another port", { Origin: "http://127.0.0.1:1" }],
    ["a sandboxed frame", { Origin: "null" }],
    ["another site that hides its origin", { Origin: "null", "Sec-Fetch-Site": "cross-site" }],
    ["a sibling site that hides its origin", { Origin: "null", "Sec-Fetch-Site": "same-site" }],
    ["no origin at all", {}],
    ["a sibling site", { "Sec-Fetch-Site": "same-site" }],
    [
      "a forwarded host that is not believed",
      { Origin: "https://elsewhere.example", "X-Forwarded-Host": "elsewhere.example" },
    ],
  ])("refuses %s, whatever the body's type", async (_, headers) => {
    const site = await startSite(await empty());
    for (const type of ["application/x-www-form-urlencoded", "application/json"]) {
      const page = await site
        .visitor()
        .request("/quick", { method: "POST", body: "{}", headers: { ...headers, "Content-Type": type } });
      expect([page.status, page.text("h1")]).toEqual([403, "That came from another site"]);
    }
    expect(await site.db.$count(players)).toBe(0);
  });

  test("lets our own form in, where a proxy's referrer policy has hidden its origin", async () => {
    const site = await startSite(await empty());
    const page = await site.visitor().post("/quick", {}, { Origin: "null", "Sec-Fetch-Site": "same-origin" });
    expect(page.status).toBe(303);
  });

  test.each([
    [{ PUBLIC_URL: "https://flotilla.example/" }, {}],
    [{ TRUST_PROXY: "on" }, { "X-Forwarded-Host": "flotilla.example", "X-Forwarded-Proto": "https" }],
  ])("with %j, lets the public origin in and puts it in links", async (env, headers) => {
    const site = await startSite(await empty(), { env });
    const host = site.visitor();
    const created = await host.post("/rooms", {}, { ...headers, Origin: "https://flotilla.example" });
    const page = await host.request(created.headers.get("Location"), { headers });
    expect(page.text("#invitation")).toMatch(/^https:\/\/flotilla\.example\/r\/\w{6}$/);
  });
});

test("with an https address, plain HTTP from the network is refused, since it could not keep the cookie", async () => {
  const site = await startSite(await empty(), { env: { PUBLIC_URL: "https://flotilla.example", TRUST_PROXY: "on" } });
  const headers = { Origin: "http://flotilla.example", "X-Forwarded-Host": "flotilla.example" };
  expect((await site.visitor().post("/quick", {}, headers)).status).toBe(403);
});

describe("bad requests get a page that says why, never a 500", () => {
  test("a body over the limit, with or without a length", async () => {
    const site = await startSite(await empty());
    const { first, path } = await battle(site);
    const cell = "E5".padEnd(10_000);
    expect((await first.post(`${path}/shots`, { cell })).status).toBe(413);
    const body = new Blob([`cell=${cell}`]).stream();
    const headers = { Origin: site.url, "Content-Type": "application/x-www-form-urlencoded" };
    expect((await first.request(`${path}/shots`, { method: "POST", body, headers, duplex: "half" })).status).toBe(413);
    expect((await site.stored(path)).match.moves).toEqual([]);
  });

  test("a body of no length that breaks off is not logged as the server's fault", async () => {
    const site = await startSite(await empty());
    const headers = { Origin: site.url, Expect: "100-continue", "Transfer-Encoding": "chunked" };
    const sending = request(`${site.url}/quick`, { method: "POST", headers }).on("error", () => {});
    await once(sending, "continue");
    sending.destroy();
    await site.visitor().open("/");
    await site.stop();
    expect(site.logged).toEqual([]);
  });

  test("a form that cannot be read, or holds a file", async () => {
    const site = await startSite(await empty());
    const { first, path } = await battle(site);
    const withFile = new FormData();
    withFile.set("cell", new Blob(["E5"]));
    const broken = { body: "--x", headers: { Origin: site.url, "Content-Type": "multipart/form-data; boundary=y" } };
    for (const init of [broken, { body: withFile, headers: { Origin: site.url } }]) {
      expect((await first.request(`${path}/shots`, { method: "POST", ...init })).status).toBe(400);
    }
  });

  test.each([
    "/nowhere",
    "/m/nothing",
    `/m/${"a".repeat(22)}`,
    "/m/%00",
    "/m/%ZZ/state",
    "/r/%00%00%00%00%00%00",
    "/r",
    "/assets/x.js",
    "/assets/..%2Fmain.js",
  ])("GET %s", async (path) => {
    const page = await (await startSite(await empty())).visitor().open(path);
    expect(page.status).toBe(404);
    expect(page.text("main h1")).toBeTruthy();
  });

  test.each(["shots", "fleet", "ships", "shuffle", "ready", "control", "cancel", "leave", "rematch"])(
    "%s in no match",
    async (action) => {
      expect((await (await startSite(await empty())).visitor().post(`/m/nothing/${action}`)).status).toBe(404);
    },
  );
});

test("the theme is remembered with scripts off, and its form leads only to this site", async () => {
  const site = await startSite(await empty());
  const visitor = await atHome(site);
  expect((await visitor.post("/theme", { theme: "dark", back: "/r/KM7X2C" })).headers.get("Location")).toBe(
    "/r/KM7X2C",
  );
  expect((await visitor.reload()).attribute("html", "data-theme")).toBe("dark");
  for (const back of ["//elsewhere.example", "/\\elsewhere.example", "https://elsewhere.example"]) {
    expect((await visitor.post("/theme", { theme: "light", back })).headers.get("Location")).toBe("/");
  }
});
