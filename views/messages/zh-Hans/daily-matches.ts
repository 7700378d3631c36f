import type { Messages } from "../messages.ts";

export const dailyMatches: Messages["dailyMatches"] = {
  pace: "每回合一天",
  paceDetail: "随时来去。遭遇战和齐射所需回合最少。",
  clocksDetail: "离开不算输。时间到会替你走一回合，连续三次即判负。",
  placeNow: "现在布置舰队",
  placeDetail: "好友还没加入。满意布局后请确认。",
  placed: "舰队已布置好。",
  nextMatch: "下一个对局",
  plan: "预排炮击",
  planLabel: "最多五个坐标，轮到你时依次开火，命中即停",
  planStopped: "已命中，计划停止。",
  planLabelInTurn: "最多五个坐标。第一个立即开火，其余的命中即停",
  lastChance: "这一回合再超时，你就输了。",
  timedOut: "连续三个回合超时。",
  planExample: "A1 C3 E5",
  cookieWarning: "这局可能持续数周。如果清除此浏览器的数据，对局会和账号一起丢失。",
};
