import { board } from "./board.ts";
import { home } from "./home.ts";
import { lobby } from "./lobby.ts";
import { online } from "./online.ts";
import { problems } from "./problems.ts";
import { refusals } from "./refusals.ts";
import { rules } from "./rules.ts";
import { site } from "./site.ts";
import { status } from "./status.ts";

export const en = { site, home, lobby, board, status, rules, online, refusals, problems };
