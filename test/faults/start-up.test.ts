import { once } from "node:events";
import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { run } from "../cli/support.ts";
import { freePort } from "../support/ports.ts";
import { newDataDir, newFolder, runProgram, startProgram } from "../support/program.ts";
import { battle, fire } from "../support/scenes.ts";
import { PROGRAM } from "../support/spawn.ts";

async function expectOneLine(program: ReturnType<typeof runProgram>, pattern: RegExp) {
  const { code, stdout, stderr } = await program.exited;
  expect({ code, stdout, lines: stderr.trim().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringMatching(pattern)],
  });
}

test("a wrong setting stops it, from the environment or from .env", async () => {
  await expectOneLine(runProgram({ SHOT_SECONDS: "soon" }), /^SHOT_SECONDS is "soon": set it to a whole number/);
  const folder = newFolder();
  writeFileSync(join(folder, ".env"), "TRUST_PROXY=maybe\n");
  await expectOneLine(runProgram({}, folder), /^TRUST_PROXY is "maybe": set it to on or off/);
});

test("a misspelt DATABASE_URL in .env stops it before it makes a database", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, ".env"), "DATABASE_UR=postgres://localhost/flotilla\n");
  await expectOneLine(runProgram({}, folder), /^DATABASE_UR in \.env .* Rename it to DATABASE_URL/);
  expect(readdirSync(folder)).toEqual([".env"]);
});

test("a database in a folder that is really named ~ stays in use", async () => {
  const [cwd, HOME] = [newFolder(), newFolder()];
  mkdirSync(join(cwd, "~"));
  renameSync(newDataDir(), join(cwd, "~/flotilla"));
  const env = { HOME, USERPROFILE: HOME, DATA_DIR: "~/flotilla" };
  const { stdout } = await run(process.execPath, [...PROGRAM, "migrate"], { cwd, env });
  expect([stdout, readdirSync(HOME)]).toEqual([expect.stringContaining(join(cwd, "~/flotilla")), []]);
});

test.each([
  ["dist/main.js", "18.20.8"],
  ["dist/main.js", "21.7.3"],
  ["scripts/start.mjs", "20.18.0"],
])("%s on Node %s says that it is too old", async (script, value) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${value}" })`;
  expect(await run(process.execPath, ["--import", pretend, script, "--version"], { cwd: ROOT })).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^Flotilla needs Node 20\\.19 .* this is ${value}\\..*\\n$`)),
  });
});

test("with an https PUBLIC_URL, that is the address which it gives first", async () => {
  const { output, url } = await startProgram({ DATA_DIR: newDataDir(), PUBLIC_URL: "https://flotilla.example" });
  expect(output.stdout).toBe(`Flotilla is at https://flotilla.example for players. For the proxy, it is at ${url}\n`);
});

test("a taken port stops it", async () => {
  const squatter = createServer();
  await once(squatter.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void squatter.close());
  const { port } = squatter.address() as { port: number };
  await expectOneLine(runProgram({ PORT: String(port) }), new RegExp(`^Port ${port} is already in use\\..* set PORT`));
});

test("an unreachable database stops it, without showing the password", async () => {
  const DATABASE_URL = `postgres://flotilla:secret@127.0.0.1:${await freePort()}/flotilla`;
  await expectOneLine(
    runProgram({ DATABASE_URL }),
    /^The database at DATABASE_URL cannot be used (?!.*secret).*Check that Postgres is running/,
  );
});

test("a data directory that cannot be made stops it", async () => {
  const file = join(newFolder(), "file");
  writeFileSync(file, "");
  await expectOneLine(runProgram({ DATA_DIR: file }), /^DATA_DIR .* cannot be used .* Set it to/);
});

test("a second program cannot share the data directory, and a crash leaves no lock and loses no shot", async () => {
  const DATA_DIR = newDataDir();
  const program = await startProgram({ DATA_DIR });
  await expectOneLine(runProgram({ DATA_DIR }), /^DATA_DIR .* is locked.*Stop that one/);

  const { first } = await battle(program);
  await fire(first, "A1");
  await program.kill("SIGKILL");
  const again = await startProgram({ DATA_DIR });
  first.url = again.url;
  expect((await first.reload()).cells("enemy", "hit")).toEqual(["A1"]);

  await first.listen();
  expect(await again.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});
