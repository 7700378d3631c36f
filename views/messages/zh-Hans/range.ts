import type { Messages } from "../messages.ts";

export const range: Messages["range"] = {
  title: "靶场",
  lead: "按击沉一支舰队所需炮数排列的机器人。",
  mayTouch: "舰船可相邻",
  bot: "机器人",
  score: "成绩",
  mean: "平均炮数",
  runs: "轮数",
  figure: (shots: number): string =>
    shots.toLocaleString("zh-Hans", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "一轮测试有200支全新的舰队。成绩是机器人最近25轮的平均值加两个标准误，越低越好。满五轮才上榜。一小时后仍未击沉的舰队按100炮计。",
  noRuns: "这种规则下还没有计入成绩的测试。",
  spread: (least: number, most: number): string => `各炮数对应的猎舰次数，从${least}到${most}。`,
  worst: "它最差的一次猎舰",
};
