import type { Messages } from "../messages.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

export const guide: Messages["guide"] = {
  title: "玩法",
  lead: "两支隐藏的舰队，一次一炮。",
  contents: "目录",
  play: "马上开玩",
  sections: (rules, clocks) => [
    {
      id: "rules",
      title: "规则",
      entries: [
        ["1. 藏好舰队", `${words.fleet(rules.size, rules.lengths)}舰船不能重叠。`],
        ["2. 轮流开火", "抽签决定谁先手。选一格开火，就会知道是未命中、命中还是击沉。"],
        ["3. 全部击沉", "先击沉敌方整支舰队的一方获胜，随后双方舰队都会亮出。"],
      ],
    },
    {
      id: "options",
      title: "选项",
      entries: [
        [words.noTouch, `${words.noTouchDetail}快速对局中开启。`],
        [words.fireAgain, `${words.fireAgainDetail}快速对局中关闭。在房间里或离线时，两个选项都由你决定。`],
        [
          `在线：${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
          online.clocksDetail(clocks.absenceSeconds),
        ],
      ],
    },
    {
      id: "variants",
      title: "其他模式",
      entries: [
        [
          words.variants.skirmish.name,
          `${words.variants.skirmish.detail}海域为8×8，四艘舰船不能相邻。先选武器，点一格查看范围，再点一次即可使用。`,
        ],
        ...weaponTerms(weapons),
        [
          words.variants.salvo.name,
          `${words.variants.salvo.detail}点一格瞄准，再点一次取消。在线时开火时限加倍，时间一到，剩下的会自动替你选好。`,
        ],
        [words.variants["ten-ships"].name, `${words.variants["ten-ships"].detail}通常搭配“舰船不能相邻”。`],
        [
          words.variants["fair-duel"].name,
          `${words.variants["fair-duel"].detail}无需布阵，结束前你只能看到对方的开火、命中和击沉次数。`,
        ],
      ],
    },
    { id: "examples", title: "分步演示" },
    {
      id: "controls",
      title: "操作",
      entries: [
        ["鼠标或手指", "拖动舰船可移动，点两次可旋转。点敌方的格子即可开火，齐射时则是瞄准。"],
        ["按键", "方向键移动。回车拿起、放下和开火。R 旋转舰船，Esc 放回原处。"],
        ["输入", "一格写作 E5。一艘舰船写它的两端，如 A1-A5。"],
      ],
    },
    {
      id: "tips",
      title: "技巧",
      entries: [
        ["跳过斜角", "舰船不能相邻时，命中点的四个斜角一定是空的。"],
        ["顺线追击", "连成一线的两次命中，指明了舰船的方向。舰船可以相邻时，也可能是两艘。"],
        ["按棋盘格搜索", "隔一格打一炮，除了只占一格的，一艘也漏不掉。"],
        ["拉大间隔", "不足三格的舰船全部沉没后，每三格打一炮就够了。"],
        ["少露线索", "舰船不能相邻时，沉没的舰船会排除周围的格子。靠边或靠近其他舰船，排除的就少一些。"],
        ["别重复阵形", "结束时对手会看到你的阵形。点“随机”换一个。"],
      ],
    },
    {
      id: "questions",
      title: "常见问题",
      folded: true,
      entries: [
        ["我打中了 E5 和 E6，接着打哪？", "顺着线打 E4 或 E7。别打 D4 或 F6：舰船不能相邻时，这两格都是空的。"],
        ["需要下载或邮箱吗？", "不需要。邮箱可填可不填，只用来找回账号。"],
        ["清除浏览器数据会怎样？", "离线对局、比分和设置都会丢失。如果没绑定邮箱，账号连同金币和对局记录也会丢失。"],
        ["对局会花费或赢得金币吗？", "不会。金币来自每日签到，只能买装扮。"],
        ["机器人会作弊吗？", "不会。它只知道规则和自己每一炮的结果，看不到你的舰队。"],
        ["这些选项有什么用？", "“舰船不能相邻”让每艘舰船四周都留出海面。“命中后连击”让你一直开火，直到打空。"],
        ["两个人怎么用一部手机玩？", "点“离线游玩”，再点“双人对战”。交换手机时，双方海域都会隐藏。"],
        ["怎么移动已放好的舰船？", "拖动它，或先点它再点海面。点“准备”之前都可以调整。"],
      ],
    },
  ],
  legal: "这样可以。",
  shot: (cell, outcome) => `${cell}：${words.marks[outcome]}。`,
  keepsTurn: "仍是你的回合。",
  passesTurn: "轮到对手。",
  examples: {
    marks: {
      section: "examples",
      title: "未命中、命中与击沉",
      captions: [
        "涟漪表示打空了。黄框标出最近一炮。",
        "爆炸表示打中了舰船，但不会告诉你是哪一艘。",
        "打中一艘舰船的每一格，它就会亮出名称和全貌。",
      ],
    },
    touching: {
      section: "examples",
      title: "相邻",
      captions: ["允许相邻时，舰船可以并排紧挨。", "不能相邻时，斜角挨着也不行。", "舰船之间要留一格海面。"],
    },
    clearing: {
      section: "examples",
      title: "排除",
      captions: [
        "这里舰船不能相邻，而你找到了一艘。",
        "它沉了，周围的格子会标上小点，表示已排除。",
        "已排除的格子不能开火，不会浪费炮弹。",
      ],
    },
    again: {
      section: "examples",
      title: "连击",
      captions: ["开启此选项后，命中就能继续开火。", "击沉也一样。", "只有打空才换对手。"],
    },
    skirmish: {
      section: "variants",
      title: "武器",
      captions: [
        "声呐数出方框内的舰船格，你的回合继续。",
        "鱼雷沿第4行前进，直到命中。每命中一格，声呐的数字就减一。",
        "弹幕向 C4 及其旁边未知的格子开火。",
      ],
    },
    salvo: {
      section: "variants",
      title: "一轮齐射",
      captions: [
        "你还剩两艘舰船，就能同时打两炮。",
        "两炮都在排除格子之前落下，所以第二炮算未命中。",
        "每一炮的结果都显示在对应的格子上。",
      ],
    },
    finishing: {
      section: "examples",
      title: "追击到底",
      captions: [
        "命中后，舰船可能向上、下、左、右延伸。",
        "先试一边。",
        "再试另一边。两次命中就能定出方向。",
        "顺着打到 C5 落空，再试另一头。",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "棋盘格",
      captions: [
        "隔一格打一炮。",
        "经典舰队里最短的舰船也占两格，躲不进你的炮点之间。",
        "搜半片海，就能找到所有舰船。",
      ],
    },
  },
};
