import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { players } from "../../src/features/accounts/tables.ts";
import { ADMIN_TOKEN, act, operator } from "../support/admin.ts";
import { hasPostgres, migratedPostgresUrl } from "../support/databases.ts";
import { startProgram } from "../support/program.ts";
import { battle } from "../support/scenes.ts";
import { expectNoErrors, lookInto } from "./processes.ts";

test.skipIf(!hasPostgres)("what the operator does on one process takes effect on another", async () => {
  const env = { DATABASE_URL: await migratedPostgresUrl(), ADMIN_TOKEN };
  const [one, other, db] = await Promise.all([startProgram(env), startProgram(env), lookInto(env.DATABASE_URL)]);
  const { first, second, path } = await battle(other);
  await first.post("/account/name", { name: "Ida" });
  await first.reload();
  const stream = await second.listen(path);
  const admin = await operator(one);
  const [ida] = await db.select().from(players).where(eq(players.name, "Ida"));

  await act(admin, ida, "Suspend");
  await admin.post("/admin/site/announcement", { announcement: "Back at six" });
  await admin.post("/admin/site/words", { refusedWords: "merde" });
  await stream.next('data-result="won"');
  await expect.poll(async () => (await first.pressWithHtmx("E5")).status).toBe(403);
  await expect.poll(async () => (await second.post("/account/name", { name: "Merde" })).status).toBe(422);
  expect((await second.open("/")).text("#announcement")).toBe("Back at six");
  expectNoErrors(one, other);
});
