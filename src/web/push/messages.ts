import { itemPath, itemWords } from "../../../views/inbox/words.ts";
import { LANGUAGES } from "../../../views/messages/languages.ts";
import { finishText } from "../../../views/ui/literals.ts";
import type { InboxItem } from "../../features/inbox/index.ts";
import type { PushMessage } from "../../features/push/index.ts";
import { languageFor } from "../http/language.ts";

/** A push says what the inbox says, and so nothing of either sea. */
export function composePush(item: InboxItem, language: string, reminder: boolean): PushMessage {
  const t = languageFor(language) ?? LANGUAGES[0];
  return {
    title: reminder ? t.inbox.push.reminder : t.site.name,
    body: finishText(itemWords(item, t)),
    path: itemPath(item),
  };
}
