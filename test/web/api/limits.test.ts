import { expect, onTestFinished, test } from "vitest";
import { API_RATES } from "../../../src/web/http/limits/figures.ts";
import { apiClient, newBot } from "../../support/api.ts";
import { useDatabase } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test.each([
  ["bot", "bot"],
  ["client", "address"],
])("the requests of one %s are limited by the minute", async (kind, word) => {
  const rate = API_RATES.requests[kind];
  const { uses } = rate;
  rate.uses = 3;
  onTestFinished(() => void Object.assign(rate, { uses }));
  const site = await startSite(await empty());
  const [{ call }, other] = [await newBot(site), await newBot(site, "Other")];
  for (let sent = 0; sent < 3; sent++) expect((await call("/matches")).status).toBe(200);

  const { status, headers, body } = await call("/matches");
  expect([status, headers.get("Retry-After"), body.message]).toEqual([429, "20", expect.stringContaining(word)]);
  expect((await other.call("/matches")).status).toBe(kind === "bot" ? 200 : 429);
  site.clock.skip(20);
  expect((await call("/matches")).status).toBe(200);
});

test("the description declares Retry-After", async () => {
  const { body } = await apiClient(await startSite(await empty()), "")("/openapi.json");
  expect(body.paths["/api/v1/matches"].post.responses[429].headers).toHaveProperty("Retry-After");
});
