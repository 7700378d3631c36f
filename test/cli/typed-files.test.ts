import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readEnvFile } from "../../src/platform/config/env-file.ts";
import { fleetsIn } from "../bench/bots/fleet-file.ts";
import { FLEET, fleet, MAY_TOUCH } from "../support/fleets.ts";
import { newFolder } from "../support/program.ts";

function read(bytes: Uint8Array | string, name = ".env") {
  const folder = newFolder();
  writeFileSync(join(folder, name), bytes);
  return readEnvFile(join(folder, ".env"));
}

const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe.each<[string, (one: string, other: string) => Uint8Array]>([
  ["UTF-16 with no mark", (one, other) => utf16(`${one}\r\n${other}`)],
  ["big-endian UTF-16", (one, other) => utf16(`\ufeff${one}\r\n${other}`).swap16()],
  ["UTF-16 appended to UTF-8", (one, other) => Buffer.concat([Buffer.from(`${one}\n`), utf16(`${other}\r\n`)])],
  ["two files joined by copy", (one, other) => Buffer.from(`\ufeff${one}\r\n\ufeff${other}\r\n\x1a`)],
  ["bare and doubled returns", (one, other) => Buffer.from(`${one}\r${other}\r\r\n`)],
  ["pasted spaces", (one, other) => Buffer.from(`\u200b${one}\u00a0\n\u3000${other}\u200b`)],
])("saved with %s", (_, save) => {
  test("a .env and a file of fleets read as clean ones", () => {
    expect(read(save("PORT=4000", "HOST=0.0.0.0"))).toEqual({ PORT: "4000", HOST: "0.0.0.0" });
    expect(fleetsIn(save(FLEET, FLEET), MAY_TOUCH)).toEqual({ ok: true, value: [fleet(), fleet()] });
  });
});

test("Notepad's ANSI and its added .txt make no difference", () => {
  expect(read(Buffer.from("DATA_DIR=\x93Zo\xeb\x94", "latin1"), ".env.txt")).toEqual({ DATA_DIR: "Zoë" });
  expect(fleetsIn(Buffer.from(FLEET.replaceAll("-", "\x96"), "latin1"), MAY_TOUCH)).toEqual({
    ok: true,
    value: [fleet()],
  });
});

test.each([
  "port=4000",
  "PORT: 4000",
  "set PORT=4000",
  '"PORT=4000" ',
  '$env:PORT = "4000";',
  "PORT=‘4000’",
  "PORT=4000# mine",
  "REM mine\n; mine\n// mine\nPORT=4000",
])("%j sets the port", (text) => {
  expect(read(text)).toEqual({ PORT: "4000" });
});

test.each([
  ['"C:\\new\\table\\"', "C:\\new\\table\\"],
  ["C:\\C#\\data # mine", "C:\\C#\\data"],
  ["'a # b' # it's mine", "a # b"],
  ["postgres://me:a=b$c@localhost/db?ssl=true", "postgres://me:a=b$c@localhost/db?ssl=true"],
  ['"Flotilla" <play@flotilla.example>', '"Flotilla" <play@flotilla.example>'],
  ['"one\nother"', "one\nother"],
  [" # none", ""],
])("the value %j is kept as it was meant", (written, VALUE) => {
  expect(read(`VALUE=${written}\nPORT=1`)).toEqual({ VALUE, PORT: "1" });
});

test.each([
  ["PORT=1\n\nSMTP_URL smtp://me:secret@mail.example", /^Line 3 of .* is not a setting(?!.*secret)/],
  ['PORT=1\nSMTP_URL="smtp://me:secret@mail.example\nHOST=a', /^Line 2 of .* opens a quote for SMTP_URL(?!.*secret)/],
])("%j is refused by its line, which is not shown", (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});
