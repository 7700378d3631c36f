import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const problems: Messages["problems"] = {
  notice: (title, detail) => `${title}。${detail}`,
  retryIn: (seconds) => `请${duration(seconds)}后再试。`,
  "not-found": { title: "只有一片汪洋", detail: "这个地址没有页面。请检查链接，或从首页开始。" },
  "no-such-match": { title: "没有这场对局", detail: "这个链接没有对应的对局，请检查是否复制完整。" },
  "no-such-item": { title: "商店里没有这件商品", detail: "没有购买任何东西。请重新打开商店看看。" },
  "no-such-player": { title: "没有这位玩家", detail: "对方可能已删除账号。也请检查链接是否复制完整。" },
  "no-such-puzzle": { title: "没有这道谜题", detail: "来自对局的谜题，只有开那一炮的玩家才能打开。" },
  "island-locked": { title: "这座岛还未解锁", detail: "攻克前一座岛，航路就通了。" },
  "no-such-friend": { title: "不是你的好友", detail: "此页只对交过手的两个人开放。" },
  "too-many-daily": {
    title: "同时进行的对局太多",
    detail: "每人最多有50个每回合一天的对局，你们中有人已达上限。请先下完一局。",
  },
  "no-such-tournament": {
    title: "没有这场比赛",
    detail: "请向主办者核对代码或链接。",
  },
  "room-expired": { title: "房间已过期", detail: "没有人及时加入。请向朋友要个新链接，或自己创建房间。" },
  "room-cancelled": { title: "房间已关闭", detail: "房主取消了房间。请向对方要个新链接，或自己创建房间。" },
  "variant-fires-once": {
    title: "这种玩法不能连击",
    detail: "每回合结束后都轮到对方。请返回并二选一。",
  },
  "salvo-fires-once": {
    title: "齐射不能连击",
    detail: "齐射的炮弹同时落下，无法接着某一次命中继续开火。请返回并二选一。",
  },
  "duel-fires-once": { title: "公平对决不能连击", detail: "连击会在本轮结束前暴露命中。请返回并二选一。" },
  "signed-out": { title: "你已退出登录", detail: "没有任何更改。请用绑定的邮箱找回账号，或以新访客身份重新开始。" },
  suspended: { title: "你的账号已被停用", detail: "你暂时不能对局。首页写明了原因和时长。" },
  "cookies-needed": {
    title: "在线对战需要 Cookie",
    detail: "此浏览器不为本站保存 Cookie，因此无法保留你的座位。请允许后重试，或离线游玩。",
  },
  "bad-form": { title: "无法读取表单", detail: "没有任何改动。请返回并刷新页面后重试。" },
  "foreign-origin": {
    title: "请求来自其他网站",
    detail: "没有任何改动。请从平常的地址打开 Flotilla 后重试。如果你是管理员，请检查 PUBLIC_URL。",
  },
  "too-large": { title: "内容太长了", detail: "没有任何改动。请返回并缩短内容。" },
  "too-many-requests": { title: "请减速慢行", detail: "你或同一网络中的其他人一下子打开了太多页面。" },
  "too-many-actions": { title: "请减速慢行", detail: "你或同一网络中的其他人一下子操作了太多次。没有任何改动。" },
  "too-many-reviews": { title: "请减速慢行", detail: "你或同一网络中的其他人一下子打开了太多复盘或个人主页。" },
  "too-many-drawings": { title: "请减速慢行", detail: "你或同一网络中的其他人一下子打开了太多回放、复盘或图片。" },
  "too-many-downloads": { title: "请减速慢行", detail: "这一小时里，你或同一网络中的其他人下载数据的次数太多了。" },
  "too-many-reports": { title: "请减速慢行", detail: "这一小时里，你或同一网络中的其他人举报或屏蔽了太多玩家。" },
  "too-many-rooms": { title: "港口已满", detail: "这一小时里，你或同一网络中的其他人创建了太多房间、对局和挑战。" },
  "too-many-guests": {
    title: "港口已满",
    detail: "这一小时里，你的网络中来了太多新玩家。请检查浏览器是否保存 Cookie。",
  },
  "too-many-streams": { title: "实时页面太多", detail: "你或同一网络中的其他人关掉一些页面后，本页才能实时更新。" },
  unavailable: { title: "港口起雾了", detail: "服务器暂时连不上数据库。对局都安然无恙，计时已暂停。" },
  draining: { title: "暂时不能开始新对局", detail: "站长正在等进行中的对局结束。请稍后再试，或离线游玩。" },
  fault: { title: "出了点问题", detail: "是我们的错，已记录下来。请稍后再试。" },
};
