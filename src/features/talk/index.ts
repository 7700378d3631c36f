export { registerTalkData } from "./account-data.ts";
export { PHRASES, type Phrase } from "./phrases.ts";
export { createTalk, type Remark, type Talk, type TalkView } from "./talk.ts";
