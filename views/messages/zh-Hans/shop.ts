import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { other: "#枚金币" });
const missing = (count: number): string => `还差${coins(count)}`;

export const shop: Messages["shop"] = {
  refusals: {
    "checked-in": () => "你今天已经签到了，明天再来吧。",
    "already-owned": () => "你已经拥有它了。",
    "too-dear": (refusal) => `还买不了：${missing(refusal.missing)}。`,
    "not-owned": () => "先购买才能装备。",
    "not-for-sale": () => "它随勋章获得，无法购买。",
  },
  kinds: {
    fleet: { title: "舰队", detail: "舰船沉没时，别人会看到它的外观。" },
    sea: { title: "海域", detail: "你自己屏幕上的海面。" },
    effect: { title: "炮击特效", detail: "所有人都能看到你的炮弹落下。" },
    flag: { title: "旗帜", detail: "用作你的头像。" },
    title: { title: "称号", detail: "显示在你的昵称下方。" },
  },
  coins,
  missing,
  title: "商店",
  lead: "金币来自签到，只能买装扮。对局既不花金币，也不赚金币。",
  checkInTitle: "每日签到",
  checkIn: "签到",
  checkInWaits: "今天还没签到",
  today: (reward) => `今天有${coins(reward)}等你来领。`,
  tomorrow: (streak, reward) => `${streak === 1 ? "已签到" : `已连续签到${streak}天`}，明天可领${coins(reward)}。`,
  dayNumber: (number) => `第${number}天`,
  dayDone: "已签到",
  previewHint: "随便试用，再向这片海域开火。",
  trying: (name) => `正在试用“${name}”，开火吧。`,
  previewName: "你",
  try: "试用",
  tryOn: (name) => `试用${name}`,
  buy: "购买",
  equip: "装备",
  unequip: "卸下",
  owned: "已拥有",
  equipped: "已装备",
  atRisk: "清除此浏览器的数据会丢失你的金币和装扮。",
  keepSafe: "绑定邮箱",
  history: "金币明细",
  noHistory: "还没有记录，从第一次签到开始。",
  older: "更早的记录",
  backToShop: "返回商店",
  columns: ["日期", "项目", "金币", "余额"],
  checkedIn: (streak) => `签到第${streak}天`,
  day,
  signed,
  affordable: "你买得起的",
  savingFor: "就快到手",
};
