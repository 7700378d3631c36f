import type { Messages } from "../messages.ts";
import { about } from "./about.ts";
import { access } from "./access.ts";
import { account } from "./account.ts";
import { captains } from "./captains.ts";
import { cosmetics } from "./cosmetics.ts";
import { dailyMatches } from "./daily-matches.ts";
import { developers } from "./developers.ts";
import { friends } from "./friends.ts";
import { guide } from "./guide.ts";
import { home } from "./home.ts";
import { hunts } from "./hunts.ts";
import { inbox } from "./inbox.ts";
import { lists } from "./lists.ts";
import { lobby } from "./lobby.ts";
import { mail } from "./mail.ts";
import { medals } from "./medals.ts";
import { moderation } from "./moderation.ts";
import { offlineAnalysis } from "./offline-analysis.ts";
import { onDevice } from "./on-device.ts";
import { online } from "./online.ts";
import { onlineRefusals } from "./online-refusals.ts";
import { privacy } from "./privacy.ts";
import { problems } from "./problems.ts";
import { range } from "./range.ts";
import { ratings } from "./ratings.ts";
import { replay } from "./replay.ts";
import { shop } from "./shop.ts";
import { talk } from "./talk.ts";
import { tournaments } from "./tournaments.ts";
import { training } from "./training.ts";
import { voyage } from "./voyage.ts";

export const es: Messages = {
  ...onDevice,
  ...offlineAnalysis,
  home,
  lobby,
  lists,
  ratings,
  talk,
  online,
  refusals: onlineRefusals,
  problems,
  cosmetics,
  account,
  mail,
  shop,
  replay,
  guide,
  hunts,
  access,
  captains,
  voyage,
  medals,
  training,
  friends,
  inbox,
  dailyMatches,
  tournaments,
  range,
  developers,
  privacy,
  about,
  moderation,
};
