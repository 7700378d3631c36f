import { byId } from "../dom.ts";

const NOTICE_MS = 6000;

/** Takes a notice away once it has been read, so that the sentence under it shows again. */
export function fadeNotices(): void {
  let shown: string | undefined;
  let since = 0;
  setInterval(() => {
    const notice = byId("notice");
    if (notice?.textContent !== shown) since = Date.now();
    shown = notice?.textContent;
    if (notice && shown && Date.now() - since > NOTICE_MS) notice.textContent = "";
  }, 250);
}
