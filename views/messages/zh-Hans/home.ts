import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const home: Messages["home"] = {
  title: "Flotilla · 隐藏舰队的海上对决",
  headline: "抢先找到它们。",
  lead: "藏好五艘舰船，轮流开火，击沉对方舰队。无需下载，无需注册。",
  quickMatch: "快速对局",
  createRoom: "创建房间",
  roomOptions: "房间选项",
  running: "你有一场对局正在进行",
  versus: (name) => `你对阵 ${name}`,
  openTable: "快速对局",
  openRoom: "你的房间",
  resume: "继续",
  offline: "和机器人对战，或两人共用一部手机。",
  offlineKept: "来过这一次，在飞机上也能玩。",
  playBot: "人机对战",
  openWithOptions: "按此设置开房间",
  nobodyPlaying: "海面平静，你来第一个出海吧。",
  dailyWaits: "今天的舰队在等你",
  playing: (count) => plural(count, { other: "#人正在玩" }),
};
