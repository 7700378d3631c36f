import { warnOfNoCookies } from "../online/cookies.ts";
import { makeDialogsModal } from "../online/dialogs.ts";
import { sendFormsOnce } from "../online/forms.ts";
import { installWhenIdle } from "../online/install.ts";
import { enhanceSite } from "../online/site.ts";

enhanceSite();
sendFormsOnce();
makeDialogsModal();
installWhenIdle();
warnOfNoCookies();
