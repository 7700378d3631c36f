import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

const reasons: Record<MatchResult["reason"], readonly [won: string, otherwise: string]> = {
  sunk: ["你击沉了对方舰队", "你的舰队被击沉"],
  left: ["对手退出", "你退出了"],
  absent: ["对手离开太久", "你离开太久"],
  hits: ["按命中数判定", "按命中数判定"],
  ruling: ["由主办者裁定", "由主办者裁定"],
  abandoned: ["", "双方都离开了"],
  cancelled: ["", "已取消"],
  expired: ["", "已过期"],
};

export const lists: Messages["lists"] = {
  live: "实时对局",
  battles: (count) => plural(count, { other: "#场战斗正在进行。" }),
  closestShown: (count) => `以下是最胶着的${count}场。`,
  watchers: (count) => plural(count, { other: "#人观战" }),
  sunk: (count) => `击沉${count}艘`,
  watch: "观看本局",
  allLive: "去观战",
  nothingLive: "现在没有公开的战斗。",
  calm: "此刻风平浪静",
  calmDetail: "下一场公开战斗会自动出现在这里。你也可以自己开一局。",
  replayOf: (one, other) => `回放 ${one} 对阵 ${other}`,
  spectators: "观战",
  listed: "在实时对局中公开",
  listedDetail: "任何人都能找到并观战，否则只有拿到链接的人能看。",
  mine: "我的对局",
  allMine: "我的全部对局",
  noneYet: "还没有对局",
  noneYetDetail: "你的每场在线对局都会保存在这里，可以逐炮回放。",
  wins: "胜场",
  losses: "负场",
  best: "最佳一局",
  streak: "连胜",
  number: (count) => plural(count, { other: "#" }),
  shots: (count) => `${count}炮`,
  results: { won: "胜", lost: "负", none: "无胜负" },
  reason: (reason, won) => reasons[reason][won ? 0 : 1],
  duelReasons: { won: "你先击沉了舰队", lost: "对手先击沉了舰队", none: "双方在同一轮击沉" },
  day,
  replay: "回放",
  pages: "分页",
  older: "更早的对局",
  newest: "回到最新",
};
