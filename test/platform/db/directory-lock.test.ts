import { join } from "node:path";
import { expect, test } from "vitest";
import { lockDirectory } from "../../../src/platform/db/directory-lock.ts";
import { newFolder } from "../../support/program.ts";

test.each([
  ["a short path", ""],
  ["a path too long for a socket", "deep".repeat(40)],
])("a directory with %s has one holder at a time", async (_, inner) => {
  const directory = join(newFolder(), inner);
  const unlock = await lockDirectory(directory);
  expect(await lockDirectory(directory)).toBeUndefined();
  await unlock();
  const again = await lockDirectory(directory);
  expect(again).toBeDefined();
  await again();
});

test("of many that try at once, no two get it", async () => {
  const directory = newFolder();
  const held = (await Promise.all(Array.from({ length: 8 }, () => lockDirectory(directory)))).filter(Boolean);
  expect(held.length).toBeLessThanOrEqual(1);
  await held[0]?.();
});
