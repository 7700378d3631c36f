import { chanceIn, luckIn } from "../figures.ts";
import type { Messages } from "../messages.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";

/** A name may be in any script, so a space sets it off from what follows. */
const yet = (drawn: boolean): string => `但${drawn ? "双方战平" : "未能获胜"}`;
const side = (who: Who): string => (who === "you" ? "你" : who === "they" ? "对手" : `${who.name} `);
const chance = chanceIn(percent, { under: (least) => `不到${least}`, over: (most) => `超过${most}` });

export const review: Messages["review"] = {
  name: "复盘",
  title: (one, other) => `复盘：${one} 对阵 ${other}`,
  verdict: {
    both: (who) => `${side(who)}打得更准，运气也更好。`,
    split: (aimer, lucky) => `${side(aimer)}打得更准，${side(lucky)}运气更好。`,
    aim: (who) => `${side(who)}打得更准，双方运气相当。`,
    luck: (who) => `双方准度相当，${side(who)}运气更好。`,
    aimInVain: (who, drawn) => `${side(who)}打得更准，${yet(drawn)}。`,
    luckInVain: (who, drawn) => `${side(who)}运气更好，${yet(drawn)}。`,
    even: "双方的准度和运气都不相上下。",
    oneSided: "无法比较准度：有一方没有亲自开过火。",
  },
  sides: "准度与运气",
  aim: "准度",
  luck: "运气",
  faults: "失误",
  aimFigure: (aim) => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms: "准度表示选点与最佳选择有多接近。运气是实际命中数减去预期命中数。",
  graph: "胜率",
  graphLabel: (name, least, most) => `逐炮胜率。${name} 的胜率在${percent(least)}到${percent(most)}之间。`,
  graphNote: "每一炮之后的形势，假设双方接下来都发挥良好。",
  lessons: "值得回味的几炮",
  noLessons: "无可挑剔：没有错过明显更好的格子。",
  onlyClock: "欠佳的只有超时自动开的炮。",
  lesson: (number, who, cell) => `第${number}炮：${side(who)}向 ${cell} 开火`,
  grades: { best: "最佳", good: "不错", loose: "欠佳", mistake: "失误", wasted: "浪费" },
  byClock: "超时托管",
  steps: "逐炮查看",
  slider: "炮次",
  start: (shots) => `回放，共${shots}炮`,
  howToRead: "格子越亮，按开火方当时所知越可能命中。黄角是所选的格子，白色圆点是概率最高的格子。",
  shot: (number, of) => `第${number}炮，共${of}炮`,
  likeliest: (own) => `命中概率${chance(own)}，没有更高的格子了。`,
  likeliestLeft: (own) => `命中概率${chance(own)}，齐射之外没有更高的格子了。`,
  compared: (own, best, bestChance) =>
    `这一格的概率${chance(own || 0.001)}；最高的是 ${best}，概率${chance(bestChance)}。`,
  instead: (best, bestChance) => `${best} 的概率${chance(bestChance)}。`,
  planned: "不过它缩小了搜索范围，弥补了这一点。",
  empty: {
    diagonal: ({ hit }) => `这一格必定是空的：它在命中点 ${hit} 的斜角，而舰船不能相邻。`,
    "would-touch": () => "这一格必定是空的：那里若有舰船，就会挨着已被命中的舰船。",
    "no-room": ({ shortest }) => `这一格必定是空的：剩下的舰船都放不下，最短的也有${board.shipLength(shortest)}。`,
    "no-layout": () => "这一格必定是空的：那里若有舰船，其余舰船就摆不下了。",
    sonar: () => "这一格必定是空的：那里若有舰船，就与声呐的读数不符。",
  },
  weapons: {
    aims: {
      sonar: (cell) => `用声呐探测 ${cell}`,
      row: (row) => `沿第${row}行发射鱼雷`,
      column: (column) => `沿 ${column} 列发射鱼雷`,
      barrage: (cell) => `向 ${cell} 发射弹幕`,
    },
    used: (aim) => `${aim}。`,
    read: (aim, count) => `${aim}：${plural(count, { other: "#格有舰船" })}。`,
    expected: (aim, hits) => `${aim}，预计命中${plural(hits, { other: "#格" })}。`,
    better: (aim) => `更好的选择是${aim}。`,
    betterSaved: "普通炮击会更好，还能省下能量。",
  },
  winningAfter: (name, share) => `此后的胜率：${name} ${percent(share)}`,
  hint: (best, share) => `概率最高：${best}，${percent(share)}。`,
  coach: {
    title: "布阵教练",
    lead: "专家机器人会反复搜猎一支舰队，看看它藏得好不好。",
    fleetOf: (who) => `${side(who)}的舰队`,
    duelFleet: "双方搜寻的舰队",
    test: "测试此阵形",
    lasts: (count) => `能撑${Math.round(count)}炮`,
    against: (lasts, usual) => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "与之持平" : `${lead > 0 ? "多" : "少"}撑${Math.abs(lead)}炮`;
      return `随机阵形能撑${Math.round(usual)}炮，此阵形${gap}。`;
    },
    fallsFirst: (kind) => `${board.ships[kind]}最常先被击沉。`,
    firstShares: "各舰船最先沉没的比例",
    method: (hunts) => plural(hunts, { other: "专家机器人#次猎舰的平均值。" }),
    close: "关闭",
  },
  toMatch: "前往对局",
  toGame: "回到对局",
  again: "重试",
  busy: { title: "分析员正忙", detail: "同时请求复盘的人太多，请过几秒再试。" },
  link: "这一炮的链接",
  more: "本局的更多内容",
  linkCopied: "链接已复制",
  showOdds: "显示概率数字",
};
