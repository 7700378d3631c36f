import type { Messages } from "../messages.ts";

const cells = (count: number): string => `${count}个舰船格`;
const turns = (count: number): string => `${count}回合`;

export const weapons: Messages["weapons"] = {
  label: "武器",
  names: { shot: "炮击", sonar: "声呐", torpedo: "鱼雷", barrage: "弹幕" },
  details: {
    shot: "未命中可得1点能量。",
    sonar: "数出3×3范围内未被击中的舰船格，回合继续。",
    torpedo: "沿一行或一列前进，直到击中舰船。",
    barrage: "向一格及其上下左右四格开火。",
  },
  along: { row: "沿这一行", column: "沿这一列" },
  secondSide: "后手方获得1点能量。",
  confirm: "再按一次确认。",
  charges: (count) => `${count}点能量`,
  reading: (cell, count) => `${cell} 的声呐：${cells(count)}。`,
  theirReading: (name, cell, count) => `${name} 在 ${cell} 的声呐发现${cells(count)}。`,
  used: (name, detail) => `${name}：${detail}`,
  launched: (name, detail) => `${name}！${detail}`,
  foundNothing: "沿途没有舰船。",
  opponent: "对手",
  loggedSonar: (name, count) => `${name}：声呐发现${count}格`,
  youSankAll: (count) => `你用${turns(count)}击沉了对方整支舰队。`,
  theySankYourFleet: (name, count) => `${name} 用${turns(count)}击沉了你的舰队。`,
  theySankAll: (name, count) => `${name} 用${turns(count)}击沉了整支舰队。`,
};
