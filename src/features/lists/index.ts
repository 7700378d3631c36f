export { createHistory, type History, NO_STANDING, type PastMatch, type PastPage, type Standing } from "./history.ts";
export { createLive, type Live, type LiveList, type Watched } from "./live.ts";
