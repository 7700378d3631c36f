import { enhanceBoard } from "./enhancers/board.ts";
import { sendCommands } from "./online/commands.ts";
import { enhanceInvitation } from "./online/invitation.ts";
import { applyUpdates } from "./online/updates.ts";

// A hunt's page is a match's, with no stream and no clock.

enhanceBoard();
enhanceInvitation();
applyUpdates();
sendCommands();
