import type { Messages } from "../messages.ts";

export const about: Messages["about"] = {
  title: "关于",
  thisServer: "任何人都可以架设 Flotilla。这台服务器有自己的站长，负责维护它和它的数据。这里的一切都不收费。",
  conduct: "公平竞技",
  conductDetail:
    "请取一个人人都能看的名字，并亲自下自己的对局。你可以在玩家主页或对局菜单中举报或屏蔽玩家。站长可以重置名字、将玩家移出排行榜、停用或删除账号，并且总会说明原因。",
  contact: "联系站长",
  noContact: "站长没有留下联系方式。请询问给你链接的人。",
};
