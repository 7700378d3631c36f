import type { Messages } from "../messages.ts";

export const home: Messages["home"] = {
  title: "Flotilla · 隐藏舰队的海上对决",
  headline: "五艘敌舰已出海，抢先找到它们。",
  lead: "无需下载，无需注册。和陌生人、朋友或不偷看的机器人来一局。",
  quickMatch: "快速对局",
  createRoom: "创建房间",
  roomOptions: "房间选项",
  picture: "一片敌方海域，有一艘沉船、两处命中和几处未命中",
  running: "你有一场对局正在进行",
  versus: (name) => `你对阵 ${name}`,
  openTable: "快速对局",
  openRoom: "你的房间",
  resume: "回到对局",
  botTitle: "挑战机器人",
  bot: "在线对局，有计时。",
  offlineTitle: "没网也能玩",
  offline: "和机器人对战，或两人共用一部手机。",
  offlineKept: "来过这一次，在飞机上也能玩。",
};
