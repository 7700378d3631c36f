import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

const shots = (count: number): string => `${count}炮`;
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC");
const toPar = (count: number, par: number): string =>
  count === par ? "与基准持平" : `比基准${count < par ? "少" : "多"}${shots(Math.abs(count - par))}`;
const streak = (count: number): string => `已连续${count}天`;

export const hunts: Messages["hunts"] = {
  shotsFired: (count) => `已开${shots(count)}`,
  begin: "用尽量少的炮数击沉整支舰队。",
  sunkIn: (count) => `${shots(count)}全部击沉`,
  againstPar: (count, par) => (par === null ? "大师还在计算基准。" : `${toPar(count, par)}。`),
  rules: "五艘舰船横放或竖放，互不相邻，斜角也不挨着。没有人会还击。",
  result: "你的成绩",
  shots: "炮数",
  par: "基准",
  pending: "…",
  terms: "基准是大师21次猎舰的中位数。",
  stillWorking: "部分数据还在计算中。",
  lookAgain: "刷新",
  refusals: { stale: () => "局面已经变了，这一炮没有打出。这是当前的海域。", "match-over": () => "本次猎舰已结束。" },
  daily: {
    title: "每日猎舰",
    lead: "每天一支隐藏的舰队，人人相同。用比大师更少的炮数击沉它，保持你的连续纪录。",
    practiceTitle: "猎舰练习",
    date,
    about: "每天一支舰队，人人相同。只有一次机会，不计时，可以稍后再打完。",
    aboutPractice: "往日的舰队，仅供练习，不计入连续天数。",
    overtaken: "新的一天开始了。本次猎舰仍算在你开始的那一天。",
    streak,
    spread: "其他人的成绩",
    spreadLabel: (hunters, fewest, most) =>
      `${plural(hunters, { other: "#个成绩" })}，从${shots(fewest)}到${shots(most)}`,
    spreadNote: (hunters) => plural(hunters, { other: "已有#位玩家完成。只统计当天之前就来过的玩家。" }),
    noSpread: "还没有成绩。只统计当天之前就来过的玩家。",
    you: "你",
    share: "分享你的成绩",
    copy: "复制成绩",
    shareText: (result) =>
      [
        `Flotilla ${result.practice ? "猎舰练习" : "每日猎舰"}，${date(result.day)}`,
        result.par === null ? shots(result.shots) : `${shots(result.shots)}（${toPar(result.shots, result.par)}）`,
        result.marks &&
          `${review.aim} ${review.aimFigure(result.marks.aim)} · ${review.luck} ${review.luckFigure(result.marks.luck)}`,
        result.streak > 1 && streak(result.streak),
        result.link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "新舰队在零点藏好。",
    nextInUtc: "新舰队在 UTC 零点藏好。",
    days: "日期",
    today: "今天",
    dayState: (count, over, today) => (over ? shots(count) : count > 0 ? "继续" : today ? "开始" : "练习"),
    noSuchDay: { title: "那一天没有猎舰", detail: "今天和过去一年里的每一天都有。" },
    notOver: { title: "那一天还没有在各地都结束", detail: "等这一天在全世界都结束后，就可以用它的舰队练习。" },
    toToday: "今日猎舰",
  },
  challenge: {
    title: "向朋友发起挑战",
    lead: "藏好一支舰队，把链接发出去。打开的人可以随时来猎，你能看到他们的成绩。",
    hide: "藏一支舰队",
    hideOne: "回敬一个挑战",
    placing: "藏好你的舰队",
    placingDetail: "点“准备”获取链接，之后舰船就不能再动了。",
    hidden: "你的舰队已藏好",
    send: "把链接发给任何人都行，它不会泄露阵形。",
    qrCode: "挑战链接的二维码",
    tryIt: "自己试试",
    yourFleet: "你藏好的舰队",
    from: (sender) => (sender === null ? "一支隐藏的舰队" : `${sender} 的舰队`),
    hunt: "挑战",
    about: "只有一次机会，不计时。发起者和其他完成的人都能看到你的昵称和成绩。",
    aboutOwn: "这是你自己的舰队，成绩不计入。",
    toResults: "返回成绩榜",
    results: "成绩榜",
    player: "玩家",
    master: "大师（基准）",
    nobody: "还没有人击沉它。",
    more: (count) => plural(count, { other: "另有#人完成。" }),
    sent: "你的挑战",
    sentOn: (at, zone) => `${day(at, zone)}的挑战`,
    all: "你的全部挑战",
    missing: { title: "没有这个挑战", detail: "这个链接没有对应的舰队，请检查是否复制完整。" },
  },
  backToResult: "返回成绩",
};
