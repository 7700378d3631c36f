import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const talk: Messages["talk"] = {
  phrases: {
    ahoy: "你好！",
    "good-luck": "祝你好运",
    "nice-shot": "打得漂亮",
    "so-close": "就差一点",
    ouch: "哎哟！",
    thinking: "让我想想…",
    thanks: "谢谢",
    "good-game": "精彩的一局",
  },
  title: "快捷聊天",
  open: "聊天",
  close: "关闭",
  mute: "屏蔽",
  unmute: "取消屏蔽",
  speaker: (name) => `${name}：`,
  you: "你：",
  playersOnly: "只有两位玩家可以聊天。",
  nobodyThere: "没有人在听。",
  tooMuch: (seconds) => `${duration(seconds)}后可以再次发言。`,
};
