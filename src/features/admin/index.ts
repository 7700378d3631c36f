export type { Activity, Day } from "./activity.ts";
export { type Admin, createAdmin } from "./admin.ts";
export type { Found } from "./search.ts";
export { ADMIN_SECONDS, type AdminSessions, createAdminSessions } from "./sign-in.ts";
export type { Status } from "./status.ts";
