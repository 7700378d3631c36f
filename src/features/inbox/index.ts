export { createInbox, type Inbox, type InboxItem } from "./inbox.ts";
export { createInboxWriter, type InboxWriter, ITEM_ARRIVED } from "./writing.ts";
