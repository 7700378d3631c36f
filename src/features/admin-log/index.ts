export { type AdminAction, type LogEntry, logAction, readLog } from "./admin-log.ts";
