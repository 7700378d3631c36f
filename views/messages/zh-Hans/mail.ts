import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const mail: Messages["mail"] = {
  linkSubject: "你的 Flotilla 验证码",
  link: (name) => `输入此验证码，即可把这个邮箱绑定到玩家 ${name}。`,
  recoverSubject: "你的 Flotilla 账号找回验证码",
  recover: (name) => `输入此验证码，即可找回玩家 ${name}。`,
  lasts: (minutes) => `验证码${duration(minutes * 60)}内有效，只能在发起请求的浏览器中使用一次。`,
  notYou: "如果不是你本人操作，请忽略。切勿把验证码告诉任何人。",
  changedSubject: "此邮箱已与 Flotilla 解绑",
  changed: (name) => `玩家 ${name} 已改用其他邮箱。`,
  removed: (name) => `此邮箱已与玩家 ${name} 解绑。`,
  changedDetail: "此邮箱不能再找回该账号。",
  changedNotYou: "如果不是你本人操作，请在仍处于登录状态的浏览器中重新绑定，然后在所有设备上退出。",
};
