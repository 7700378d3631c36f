import { enhanceBoard } from "./enhancers/board.ts";
import { sendCommands } from "./online/commands.ts";
import { keepConnected } from "./online/connection.ts";
import { runCountdown } from "./online/countdown.ts";
import { enhanceInvitation } from "./online/invitation.ts";
import { applyUpdates } from "./online/updates.ts";

enhanceBoard();
enhanceInvitation();
applyUpdates();
sendCommands();
runCountdown();
keepConnected();
