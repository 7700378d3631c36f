import { byId } from "../dom.ts";
import { refreshChanging } from "../online/changing.ts";
import { warnOfNoCookies } from "../online/cookies.ts";
import { makeDialogsModal } from "../online/dialogs.ts";
import { sendFormsOnce } from "../online/forms.ts";
import { installWhenIdle } from "../online/install.ts";
import { enhanceSite } from "../online/site.ts";

const RETRY_MS = 3000;

/** Replaces the "no connection" page with the requested page as soon as the server answers. */
async function reloadWhenReachable(): Promise<void> {
  const wanted = location.pathname === "/no-connection" ? "/" : location.pathname + location.search;
  const response = await fetch(wanted, { method: "HEAD" }).catch(() => undefined);
  if (response && response.status < 500) location.replace(wanted);
  else setTimeout(reloadWhenReachable, RETRY_MS);
}

enhanceSite();
sendFormsOnce();
refreshChanging();
makeDialogsModal();
installWhenIdle();
warnOfNoCookies();
if (byId("no-connection")) setTimeout(reloadWhenReachable, RETRY_MS);
