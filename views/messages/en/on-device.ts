import { board } from "./board.ts";
import { bots } from "./bots.ts";
import { device } from "./device.ts";
import { refusals } from "./refusals.ts";
import { rules } from "./rules.ts";
import { status } from "./status.ts";
import { weapons } from "./weapons.ts";

/** The groups of texts that offline play needs. They are listed apart so that its bundle holds no others. */
export const onDevice = { board, bots, device, refusals, rules, status, weapons };
