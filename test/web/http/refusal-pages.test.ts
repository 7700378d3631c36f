import { expect, test } from "vitest";
import { ADMIN_TOKEN, operator } from "../../support/admin.ts";
import { useDatabase } from "../../support/databases.ts";
import { leave } from "../../support/rated.ts";
import { battle } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("the error page for a match's command has the same masthead as any other page", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
  const { first, second, path } = await battle(site);
  await leave(second, path);
  await first.post(`${path}/rematch`);
  await (await operator(site)).post("/admin/site/draining", { draining: "on" });
  const masthead = (await second.open("/no-such-page")).text(".masthead");
  const answers = [await second.post(`${path}/rematch`), await second.post("/m/gone/shots", { cell: "A1" })];
  expect(answers.map((answer) => [answer.status, answer.text(".masthead")])).toEqual([
    [503, masthead],
    [404, masthead],
  ]);
});

test("a refused form's page is compressed for a browser that accepts it", async () => {
  const site = await startSite(await empty());
  const { first, path } = await battle(site);
  for (const action of [`${path}/shots`, "/account/name"]) {
    const response = await fetch(site.url + action, {
      method: "POST",
      headers: { Cookie: first.cookie, Origin: site.url, "Accept-Encoding": "gzip" },
      body: new URLSearchParams({ cell: "Z99", typed: "1", name: "" }),
    });
    expect([response.status, response.headers.get("Content-Encoding")]).toEqual([422, "gzip"]);
    expect(await response.text()).toContain("</html>");
  }
});
