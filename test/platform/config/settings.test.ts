import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { expect, test } from "vitest";
import { readEnvFile } from "../../../src/platform/config/env-file.ts";
import { checkSettingNames } from "../../../src/platform/config/setting-names.ts";
import { readSettings } from "../../../src/platform/config/settings.ts";
import { newFolder } from "../../support/program.ts";

test("with nothing set, or set to nothing, the defaults hold", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: " " })).toEqual({
    port: 3000,
    backups: 7,
    names: "filtered",
    host: "127.0.0.1",
    dataDir: "./data",
    databaseUrl: undefined,
    publicUrl: undefined,
    trustProxy: false,
    smtpUrl: undefined,
    mailFrom: "Flotilla <flotilla@localhost>",
    pushHosts: [],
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
  ["DATA_DIR", "$HOME/flotilla"],
  ["DATA_DIR", "%APPDATA%\\flotilla"],
  ["DATA_DIR", "~ada/flotilla"],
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

test("a ~ at the start of DATA_DIR is the home folder", () => {
  const dataDirs = ["~/flotilla", "~", "./~/flotilla"].map((DATA_DIR) => readSettings({ DATA_DIR }).dataDir);
  expect(dataDirs).toEqual([join(homedir(), "flotilla"), homedir(), "./~/flotilla"]);
});

test.each(["12#b", "12/b", "12?b", "a@b", "a@b/c#d", "50%", "a:b", "a b", "[x]", "ß\\"])(
  "the password %j may stand in a URL as it is, or escaped",
  (password) => {
    for (const written of [password, encodeURIComponent(password)]) {
      const settings = readSettings({
        SMTP_URL: `smtps://me@example.org:${written}@mail.example:465?name=a@b`,
        DATABASE_URL: `postgres://me:${written}@db.example/game?application_name=a@b`,
      });
      const smtp = new URL(settings.smtpUrl);
      expect([smtp.host, smtp.search, ...[smtp.username, smtp.password].map(decodeURIComponent)]).toEqual([
        "mail.example:465",
        "?name=a@b",
        "me@example.org",
        password,
      ]);
      const { host, user, pass, database } = postgres(settings.databaseUrl).options;
      expect([host, user, pass, database]).toEqual([["db.example"], "me", password, "game"]);
    }
  },
);

test.each([
  ["DATABASE_URL", "postgres://db.example:5432/game?user=me@server&password=a/b"],
  ["DATABASE_URL", "postgres://me:a#b@one.example:5432,[::1]:5433/game"],
  ["DATABASE_URL", "postgres:///game?host=/var/run/postgresql"],
  ["DATABASE_URL", "postgres://me@%2Ftmp/my@game"],
  ["SMTP_URL", "smtp://mail.example:587/?auth.user=me@example.org"],
])("%s=%s is left as it is", (name, url) => {
  const { databaseUrl, smtpUrl } = readSettings({ [name]: url });
  expect(databaseUrl ?? smtpUrl).toBe(url);
});

test.each([
  ["DATABASE_UR", "DATABASE_URL"],
  ["DATABSE_URL", "DATABASE_URL"],
  ["DATABASE-URL", "DATABASE_URL"],
  ["DATADIR", "DATA_DIR"],
])("%s in .env is refused, since the wrong database would be opened", (name, meant) => {
  expect(() => checkSettingNames({ [name]: "secret" }, {})).toThrow(
    `${name} in .env is not a setting of Flotilla. Rename it to ${meant}, or remove it.`,
  );
});

test.each([
  [{ PROT: "1" }, {}, "PORT"],
  [{ MAIL_FORM: "1" }, {}, "MAIL_FROM"],
  [{ RATE_LIMIT: "1" }, {}, "RATE_LIMITS"],
  [{ FLOTILLA_HOST: "1" }, {}, "HOST"],
  [{ POSTGRES_URL: "1" }, {}, "DATABASE_URL"],
  [{ SMTP_HOST: "1" }, {}, "SMTP_URL"],
  [{}, { DATABASE_URI: "1" }, "DATABASE_URL"],
  [{}, { trust_proxy: "1" }, "TRUST_PROXY"],
])("%j in .env with %j in the environment gets a warning about %s", (file, environment, meant) => {
  expect(checkSettingNames(file, environment)).toEqual([expect.stringContaining(`Did you mean ${meant}?`)]);
});

test("other programs' names pass in silence", () => {
  const file = { POSTGRES_PASSWORD: "1", NODE_ENV: "1", HOME: "1", DATABASE_URL: "1", DATABASE_URL2: "1" };
  expect(checkSettingNames(file, { HOSTNAME: "1", POST: "1", XDG_DATA_DIRS: "1", BASE_URL: "1" })).toEqual([]);
});
