import { readEnvFile } from "../platform/config/env-file.ts";
import { withHome } from "../platform/config/paths.ts";
import { checkSettingNames } from "../platform/config/setting-names.ts";
import { readSettings, type Settings } from "../platform/config/settings.ts";
import { StartupError } from "../platform/errors.ts";
import { commandIn, HELP, UsageError } from "./command-line.ts";
import { backupCommand, migrateCommand, restoreCommand } from "./database-commands.ts";
import { inPackage, version } from "./package.ts";
import { serve } from "./serve.ts";

function settings(): Settings {
  const file = readEnvFile(".env");
  for (const warning of checkSettingNames(file, process.env)) console.error(warning);
  return readSettings({ ...file, ...process.env });
}

async function run(args: readonly string[]): Promise<void> {
  const command = commandIn(args);
  switch (command.name) {
    case "help":
      return console.log(`${HELP}\n\nThe rest are in ${inPackage("docs/hosting.md")}`);
    case "version":
      return console.log(version());
    case "serve":
      return serve(settings());
    case "migrate":
      return migrateCommand(settings());
    case "backup":
      return backupCommand(settings(), withHome(command.file));
    case "restore":
      return restoreCommand(settings(), withHome(command.file));
  }
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(error instanceof UsageError ? 2 : 1);
});
