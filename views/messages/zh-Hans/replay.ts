import type { Messages } from "../messages.ts";

export const replay: Messages["replay"] = {
  record: "下载记录",
  running: { title: "本局还没结束", detail: "回放和记录会显示双方舰队，所以结束后才开放。" },
  noShots: { title: "没有可回放的内容", detail: "本局一炮未发就结束了。" },
  preview: {
    alone: (name) => `${name} 的对局`,
    live: "实时观看本局的每一炮。",
    liveDuel: "观看双方比赛谁先击沉同一支舰队。",
    result: (headline, detail) => `${headline}。${detail}`,
    shot: (number, event) => `第${number}炮：${event}`,
    rules: (rules) => `${rules.join("，")}。`,
  },
};
