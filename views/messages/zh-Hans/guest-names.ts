import { type GuestNames, pairUp } from "../guest-names.ts";

const TEMPERS = `勇敢 机智 快乐 沉着 敏捷 好奇 幸运 温柔 骄傲 安静 活泼 聪明 开朗 坚强 淡定 潇洒
  悠闲 热情 灵巧 无畏 忠诚 优雅 矫健 从容 豪爽 自在 神秘 金色 银色 顽皮 可靠 威武`;

const CREATURES = `海豚 海獭 海豹 海狮 海象 海牛 海马 海星 海胆 海螺 海鸥 海燕 海雀 海鹦 白鲸 蓝鲸
  虎鲸 独角鲸 座头鲸 企鹅 鹈鹕 鸬鹚 白鹭 信天翁 军舰鸟 章鱼 水母 龙虾 旗鱼 飞鱼 鹦鹉螺 寄居蟹`;

export const guestNames = (): GuestNames => pairUp(TEMPERS, CREATURES, (temper, creature) => `${temper}的${creature}`);
