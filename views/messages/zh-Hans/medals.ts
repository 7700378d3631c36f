import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const medals: Messages["medals"] = {
  all: {
    "first-win": { name: "首胜", how: "击沉一整支舰队。" },
    "ten-wins": { name: "久经风浪", how: "击沉十支舰队。" },
    "fifty-wins": { name: "海上之狼", how: "击沉五十支舰队。" },
    streak: { name: "一帆风顺", how: "连胜五局。" },
    friendly: { name: "同舟伙伴", how: "和朋友打完一局。" },
    stranger: { name: "驰骋远海", how: "赢一场快速对局。" },
    unscathed: { name: "全员归航", how: "一艘不失地获胜。" },
    comeback: { name: "力挽狂澜", how: "落后三艘后反败为胜。" },
    "close-call": { name: "千钧一发", how: "在舰队只剩一格时获胜。" },
    "lucky-start": { name: "开门红", how: "第一炮就命中。" },
    sharpshooter: { name: "神炮手", how: "在远航之外，用不超过30炮在大海域获胜。" },
    "on-a-roll": { name: "连珠炮", how: "连续命中七次。" },
    double: { name: "一箭双雕", how: "一次行动击沉两艘舰船。" },
    torpedo: { name: "直捣黄龙", how: "用鱼雷击沉一艘舰船。" },
    "all-rounder": { name: "全能选手", how: "每种模式各赢一局。" },
    master: { name: "青出于蓝", how: "击败大师机器人。" },
    admiral: { name: "神鬼莫测", how: "击败上将机器人。" },
    "first-sea": { name: "驶出浅滩", how: "攻克远航的前四座岛。" },
    voyage: { name: "望见陆地", how: "攻克全部十二座岛。" },
    "all-stars": { name: "满天繁星", how: "集齐36颗星。" },
  },
  title: "勋章",
  lead: "任何打完的在线对局都有机会获得勋章。勋章既不花金币，也不赚金币。",
  held: (count, of) => `${count}/${of}`,
  newMedals: (count) => plural(count, { other: "#枚新勋章" }),
  notYet: "尚未获得。",
  prize: (prize) => `奖励：${prize}`,
  earn: "去赢取",
};
