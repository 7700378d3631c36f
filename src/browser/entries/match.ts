import { byId } from "../dom.ts";
import { enhanceBoard } from "../enhancers/board.ts";
import { sendCommands } from "../online/commands.ts";
import { keepConnected } from "../online/connection.ts";
import { runCountdown } from "../online/countdown.ts";
import { enhanceInvitation } from "../online/invitation.ts";
import { applyUpdates } from "../online/updates.ts";

// A list of live matches needs only the stream and the clock.
if (!byId("live-list")) {
  enhanceBoard();
  enhanceInvitation();
  applyUpdates();
  sendCommands();
}
runCountdown();
keepConnected();
