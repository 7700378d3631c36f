export { type AdminAction, type LogEntry, readLog, record } from "./admin-log.ts";
