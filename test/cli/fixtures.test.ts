import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/platform/config/settings.ts";
import { openDatabase, openPostgres, openToRestore } from "../../src/platform/db/database.ts";
import { FIXTURES } from "../fixtures/fixtures.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { expectStoryIn, restoreFrom } from "./support.ts";

test("there are fixtures to open", () => {
  expect(FIXTURES).not.toHaveLength(0);
});

describe.each(FIXTURES)("what the release with $name left behind", (fixture) => {
  test("its embedded database opens and plays on", async () => {
    const database = await openDatabase(readSettings({ DATA_DIR: fixture.unpack(newFolder()) }), MIGRATIONS);
    onTestFinished(database.close);
    await expectStoryIn(database, fixture.story());
  });

  test.skipIf(!hasPostgres)("its backup restores and plays on", async () => {
    const DATABASE_URL = await newPostgresUrl();
    const { db, close } = await openToRestore(readSettings({ DATABASE_URL }));
    await restoreFrom(db, fixture.backup).finally(close);
    const database = await openPostgres(DATABASE_URL, MIGRATIONS);
    onTestFinished(database.close);
    await expectStoryIn(database, fixture.story());
  });
});
