import type { Messages } from "../messages.ts";
import { refusals } from "./refusals.ts";

export const onlineRefusals: Messages["refusals"] = {
  ...refusals,
  "not-seated": () => "你正在观战，只有两位玩家可以操作。",
  "not-over": () => "本局结束后才能邀请再来一局。",
  "no-rematch": () => "这里没有人能再来一局。",
  "no-plans": () => "只有每回合一天的对局可以预排炮击，齐射除外。",
  "plan-too-long": ({ most }) => `最多预排${most}个坐标。`,
  "person-gone": () => "那位玩家已经不在等了。",
  "opponent-awaited": () => "请稍等。对手不来，你就获胜。",
};
