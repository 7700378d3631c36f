import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createConfig, lintFromString } from "@redocly/openapi-core";
import { generateSource } from "oazapfts";
import { tsImport } from "tsx/esm/api";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { newBot, openCells } from "../../support/api.ts";
import { useDatabase } from "../../support/databases.ts";
import { newDataDir, newFolder, startProgram } from "../../support/program.ts";
import { startSite } from "../../support/site.ts";

// Programs that are not ours, and the starters as their users run them.

const empty = useDatabase();

test.each([
  ["python3", "bot.py"],
  ["node", "bot.mjs"],
])("the page's command runs the starter for %s through a match and a run", async (runner, file) => {
  const program = await startProgram({ DATA_DIR: newDataDir() });
  const { owner } = await newBot(program);
  const commands = [...owner.page.document.querySelectorAll("pre")].map(({ textContent }) => textContent);
  const [download, run] = commands.find((text) => text.includes(`${runner} ${file}`)).split("\n");
  const cwd = newFolder();
  const source = await (await fetch(download.replace("curl -O ", ""))).text();
  writeFileSync(join(cwd, file), source);
  const start = async (...more) =>
    (await promisify(execFile)(runner, [...run.split(" ").slice(1), ...more], { cwd })).stdout;
  const [match, practice] = await Promise.all([start(), start("practice")]);
  expect(match).toMatch(/^Watch at http.*\nResult: (won|lost)\n$/);
  expect(Number(/^Mean shots: ([\d.]+)\n$/.exec(practice)[1])).toBeLessThan(75);
  expect(source.trimEnd().split("\n").length).toBeLessThan(60);

  writeFileSync(join(cwd, file), source.replace(/return (random.choice|choices\[).*/, 'return "A1"'));
  await expect(start(), "a mistake in choose is shown").rejects.toThrow("already-fired");
});

test("a public linter accepts the description, and refuses one that is broken", async () => {
  const site = await startSite(await empty());
  const source = (await site.visitor().request("/api/v1/openapi.json")).html;
  const config = await createConfig({ extends: ["recommended"] });
  const errorsIn = async (text) =>
    (await lintFromString({ source: text, config }))
      .filter(({ severity }) => severity === "error")
      .map(({ ruleId, message }) => `${ruleId}: ${message}`);
  expect(await errorsIn(source)).toEqual([]);
  expect(await errorsIn(source.replace("schemas/View", "schemas/Gone"))).not.toEqual([]);
});

test("a client that a public tool generates from the description plays a match", async () => {
  const site = await startSite(await empty());
  const { token } = await newBot(site);
  const spec = JSON.parse((await site.visitor().request("/api/v1/openapi.json")).html);
  // The client imports its tool's runtime, so it must lie under the project.
  const output = mkdtempSync(join(ROOT, "node_modules/.cache/client-"));
  onTestFinished(() => rmSync(output, { recursive: true }));
  writeFileSync(join(output, "client.mts"), await generateSource(spec, { optimistic: true }));
  const api = await tsImport(join(output, "client.mts"), import.meta.url);
  api.defaults.headers = { Authorization: `Bearer ${token}` };
  let view = await api.createMatch({ opponent: "professional" });
  while (view.phase !== "over") {
    if (view.yourTurn) await api.fire(view.id, { cells: openCells(view).slice(0, 1), move: view.move });
    await site.clock.advance(0.25);
    view = await api.getMatch(view.id);
  }
  expect([view.result, view.reason]).toEqual(["lost", "sunk"]);
});
