import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createLog } from "../../src/platform/log.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET } from "../support/fleets.ts";

const empty = useDatabase();

test("a failed query is logged without its parameters", async () => {
  const { db } = await empty();
  const lines: string[] = [];
  const err = await db.execute(sql`select ${FLEET} from nowhere`).catch((error) => error);
  createLog({ write: (line) => void lines.push(line) }).error({ err }, "A request failed");
  expect(err.message).toContain(FLEET);
  expect(lines.join()).not.toContain(FLEET);
  expect(JSON.parse(lines[0]).err).toMatchObject({ code: "42P01", message: 'relation "nowhere" does not exist' });
});
