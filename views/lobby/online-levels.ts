import { type OfferedBot, offeredLevels } from "../board/bot-chooser.tsx";
import type { Messages } from "../messages/messages.ts";

export function onlineLevels(t: Messages): OfferedBot[] {
  const { level: name, habit } = t.voyage.admiral;
  return [...offeredLevels(t), { level: "admiral", name, habit }];
}
