import type { Messages } from "../messages.ts";

export const developers: Messages["developers"] = {
  refusals: {
    "too-many-bots": ({ most }) => `你最多可以有${most}个机器人。删除一个才能再创建。`,
    "same-name": () => "你已有同名的机器人。如果令牌丢了，请更换令牌。",
  },
  title: "编写机器人",
  lead: "创建机器人，运行示例，改一个函数，看看它排第几。",
  tagged: (name: string): string => `机器人·${name}`,
  own: "你的机器人",
  name: "给机器人起个名字",
  create: "创建机器人",
  tokenOf: (name: string): string => `${name}的令牌`,
  shownOnce: "请立即复制，它只显示这一次。拿到它的人都能以这个机器人的身份对局。下面的命令已填好令牌。",
  token: "更换令牌",
  delete: "删除机器人",
  deleteTitle: (name: string): string => `删除${name}？`,
  deleteDetail: "它将被永久删除，连同它的测试和榜上的名次。",
  starters: "运行示例",
  startersDetail:
    "每个示例都是一个不需要任何依赖的短文件，会和我们的一个机器人下一局。想让它更强，就修改它的“choose”函数。",
  modesDetail: "可以在命令末尾加上其中之一：",
  modes: [
    "猎杀200支舰队并给出平均炮数，不计成绩。",
    "进行五轮正式测试，从而上榜。",
    "加入一个房间，让你或朋友和它对局。",
    "参加允许机器人的锦标赛。",
  ],
  reference: "API 参考",
};
