export { createNotices, type Notice, type Notices, resetNamesOf, type Sanction } from "./notices.ts";
export { createSanctions, type Sanctions } from "./sanctions.ts";
