import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox: Messages["inbox"] = {
  title: "收件箱",
  empty: "没有待办的事。",
  waiting: (count) => plural(count, { other: "#项待办" }),
  more: (count) => plural(count, { other: "收件箱里还有#项" }),
  left: (seconds) => `还剩${timeLeft(seconds)}`,
  turn: (name) => `与${name}的对局轮到你了`,
  start: (name) => `你与${name}的对局已就绪`,
  invitation: (name) => `${name}邀请你对局`,
  rematch: (name) => `${name}想再来一局`,
  won: (name) => `你战胜了${name}`,
  lost: (name) => `${name}战胜了你`,
  drawn: (name) => `与${name}打平`,
  declined: (name) => `${name}拒绝了你的邀请`,
  expired: (name) => `你给${name}的邀请已过期`,
  challenge: (name) => `${name}玩了你的挑战`,
  play: "去玩",
  open: "打开",
  dismiss: "忽略",
  push: {
    title: "通知",
    detail: "轮到你、收到邀请、对局结束或只剩两小时的时候通知你。",
    on: "开启",
    off: "关闭",
    isOn: "已在此浏览器中开启。",
    unsupported: "此浏览器无法在这里显示通知。需要 HTTPS 和 JavaScript，在 iPhone 上还需要安装应用。",
    failed: "无法开启。请确认此浏览器允许通知，然后重试。",
    reminder: "只剩两小时",
  },
};
