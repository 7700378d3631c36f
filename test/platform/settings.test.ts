import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../src/platform/env-file.ts";
import { readSettings } from "../../src/platform/settings.ts";
import { newFolder } from "../support/program.ts";

test("with nothing set, or set to nothing, the defaults hold", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: " " })).toEqual({
    port: 3000,
    host: "127.0.0.1",
    dataDir: "./data",
    databaseUrl: undefined,
    publicUrl: undefined,
    trustProxy: false,
    smtpUrl: undefined,
    mailFrom: "Flotilla <flotilla@localhost>",
    rateLimits: true,
    metrics: false,
    metricsToken: undefined,
    clocks: { placementSeconds: 60, shotSeconds: 30, absenceSeconds: 120 },
  });
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["HOST", "http://localhost/"],
  ["SHOT_SECONDS", "0"],
  ["PLACEMENT_SECONDS", "1.5"],
  ["ABSENCE_SECONDS", "-3"],
  ["TRUST_PROXY", "maybe"],
  ["RATE_LIMITS", "few"],
  ["METRICS", "some"],
  ["METRICS_TOKEN", "secret"],
  ["SMTP_URL", "user:secret@mail.example"],
  ["MAIL_FROM", "Flotilla"],
  ["PUBLIC_URL", "flotilla.example"],
  ["PUBLIC_URL", "https://flotilla.example/game"],
  ["DATABASE_URL", "mysql://user:secret@localhost/db"],
])("%s=%s is refused in one line that names it", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} is (?!.*secret).*: set it to .*\\.$`));
});

const CLEAN = "PORT=4000\nHOST=0.0.0.0\n";

test.each([
  ["Windows line ends and a byte-order mark", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["comments, quotes, spaces and export", Buffer.from("# mine\n\n  export PORT = \"4000\" # here\n\tHOST='0.0.0.0'")],
])("a .env with %s reads as a clean one", (_, bytes) => {
  const path = join(newFolder(), ".env");
  writeFileSync(path, bytes);
  expect(readSettings(readEnvFile(path))).toMatchObject({ port: 4000, host: "0.0.0.0" });
});
