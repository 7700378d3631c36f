import type { Messages } from "../messages.ts";
import { list } from "./formats.ts";

export const rules: Messages["rules"] = {
  open: "规则",
  title: "本局规则",
  close: "关闭",
  guide: "玩法（在新标签页打开）",
  variant: "模式",
  switches: "选项",
  variants: {
    classic: { name: "经典", detail: "五艘舰船，一次一炮。" },
    skirmish: { name: "遭遇战", detail: "小海域上的快节奏对局。未命中可得能量，能量可用来发动武器。" },
    salvo: { name: "齐射", detail: "你剩几艘舰船就打几炮。全部瞄准后一起开火。" },
    "ten-ships": { name: "十舰", detail: "4格的一艘，3格的两艘，2格的三艘，1格的四艘。" },
    "fair-duel": { name: "公平对决", detail: "双方搜猎同一支舰队（经旋转或镜像），回合数相同，可能打平。" },
  },
  notWithFireAgain: "不能与连击同用。",
  notWithVariant: "此模式不可用。",
  goal: "轮流向对方海域开火，先击沉敌方整支舰队的一方获胜。",
  duelGoal: "轮流开火，各自攻击同一支舰队的副本，用更少回合击沉的一方获胜。",
  fleet: (size, lengths) => `每片海域为${size}×${size}格，藏有长度为${list(lengths)}格的舰船，横放或竖放。`,
  noTouch: "舰船不能相邻",
  noTouchDetail: "斜角也不行。舰船沉没后，周围的格子会标为已排除。",
  mayTouch: "舰船可以相邻",
  mayTouchDetail: "相邻的两处命中可能属于不同的舰船。",
  fireAgain: "命中后连击",
  fireAgainDetail: "只有打空才换对手。",
  oneShot: "每回合一炮",
  oneShotDetail: "无论是否命中，都换对手开火。",
  marks: { miss: "未命中", hit: "命中", sunk: "击沉", clear: "已排除" },
};
