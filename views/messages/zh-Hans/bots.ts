import type { Level } from "../../../src/bots/bot.ts";
import type { Messages } from "../messages.ts";

const levels: Record<Level, string> = { beginner: "新手", amateur: "业余", professional: "专家", master: "大师" };

export const bots: Messages["bots"] = {
  levels,
  habits: {
    beginner: "随处乱打。",
    amateur: "打中就追到底。",
    professional: "推算你的舰船可能在哪。",
    master: "搜索有章法，藏得也好。",
  },
  name: (level) => `${levels[level]}机器人`,
  level: "难度",
  tag: "机器人",
  next: (level) => `下一位：${levels[level]}`,
};
