import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "请输入要开火的坐标，如 E5。",
  "unclear-cell": ({ part }) => `“${part}”不是坐标。请输入字母加数字，如 E5。`,
  "unclear-ship": ({ part }) => `“${part}”不是舰船。请输入它的两端，如 A1-A5。`,
  "not-straight": ({ part }) => `${part} 不是直线。舰船只能横放或竖放。`,
  "off-sea": ({ part }) => `${part} 超出了海域。`,
  overlap: ({ part, other }) => `${part} 与 ${other} 重叠了。`,
  touch: ({ part, other }) => `${part} 挨着 ${other}，而舰船不能相邻。`,
  "ship-count": ({ found, lengths }) => `这是${found}艘。一支舰队有${lengths.length}艘，长度为${list(lengths)}格。`,
  "ship-length": ({ part, lengths }) => `${part} 的长度不对。舰船的长度为${list(lengths)}格。`,
  "no-ship-picked": () => "请先从列表中选一艘舰船。",
  "no-room-to-turn": () => "没有空间旋转这艘舰船，请先挪开别的。",
  "no-such-cell": () => "那一格超出了海域。",
  "already-fired": ({ part }) => `${part} 已经打过了。`,
  "known-clear": ({ part }) => `${part} 已排除：它紧挨着沉船。`,
  "too-few-shots": ({ given, needed }) => `再瞄准${needed - given}格，然后开火。`,
  "too-many-shots": ({ needed }) => `本轮齐射只有${needed}炮。点已瞄准的格子可取消。`,
  "unclear-line": () => "鱼雷需要一行或一列，如 5 或 E。",
  "no-such-weapon": () => "本局没有这种武器。",
  "sonar-used": () => "声呐每回合只能用一次。",
  "nothing-open": () => "那里的格子都已探明。",
  "too-few-charges": ({ charges, cost }) => `需要${cost}点能量，你有${charges}点。`,
  "not-your-turn": () => "还没轮到你。",
  stale: () => "局面已经变了，这一炮没有打出。这是当前的局面。",
  "not-begun": () => "对局还没开始。",
  "already-begun": () => "对局已经开始了。",
  "fleet-locked": () => "你的阵形已确定，不能再移动。",
  "no-battle-yet": () => "双方舰队都准备好后才开战。",
  "match-over": () => "本局已结束。",
};
