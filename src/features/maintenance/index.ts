export { startBackups } from "./backups.ts";
export { countingFailures, type Failure, recentFailures } from "./failures.ts";
export { type Health, startHealth } from "./health.ts";
export { lastBackupAt, noteBackup } from "./last-backup.ts";
export { startMaintenance } from "./maintenance.ts";
