import { refreshChanging, reloadOnReturn } from "../online/changing.ts";
import { watchInbox } from "../online/inbox.ts";

// Keeps a page in the harbour up to date. A newcomer has nothing that could change, and does not load it.
refreshChanging();
reloadOnReturn();
watchInbox();
