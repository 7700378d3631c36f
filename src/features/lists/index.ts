export { createHistory, type History, NO_STATS, type PastMatch, type PastPage, type Stats } from "./history.ts";
export { createLive, type Live, type LiveList, type Watched } from "./live.ts";
