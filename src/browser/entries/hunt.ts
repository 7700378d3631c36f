import { byId } from "../dom.ts";
import { enhanceBoard } from "../enhancers/board.ts";
import { sendCommands } from "../online/commands.ts";
import { enhanceInvitation } from "../online/invitation.ts";
import { keepFresh } from "../online/refresh.ts";
import { applyUpdates } from "../online/updates.ts";

// A hunt's page works like a match's page, but has no stream and no clock.

enhanceBoard();
enhanceInvitation();
// A list of results has no board, and keeps its title.
if (byId("match")) applyUpdates();
sendCommands();
keepFresh();
