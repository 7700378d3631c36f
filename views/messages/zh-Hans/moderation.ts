import type { Messages } from "../messages.ts";
import { timeToWait } from "./time-formats.ts";

export const moderation: Messages["moderation"] = {
  title: "举报或屏蔽",
  reason: "有什么问题？",
  reasons: {
    name: { label: "名字", detail: "名字不雅，或冒充他人。" },
    cheating: { label: "作弊", detail: "对局或积分像是作假。" },
    stalling: { label: "拖延时间", detail: "对方故意耗时间。" },
  },
  report: "举报",
  reported: "已举报，站长会查看。",
  block: "屏蔽",
  blockDetail: "被屏蔽的玩家不会在快速对局中遇到你，也不能邀请你或向你发言。对方不会得知。",
  blocked: "已屏蔽。可在账号页面取消。",
  blockedList: "已屏蔽的玩家",
  unblock: "取消屏蔽",
  fromOperator: "站长通知",
  notices: { name: "站长重置了你的名字。", ladder: "站长已将你移出排行榜。", deletion: "站长删除了你的账号。" },
  suspended: (seconds: number): string => `你的账号已被停用，还剩${timeToWait(seconds)}。`,
  againstBot: (name: string): string => `站长已对你的机器人${name}采取措施。`,
  because: (text: string): string => `原因：${text}`,
  dismiss: "知道了",
};
