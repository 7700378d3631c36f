import { CHALLENGES_PATH } from "../../../views/hunts/paths.ts";
import type { SentList } from "../../../views/hunts/scores.tsx";
import type { Hunts } from "../../features/hunts/index.ts";
import { watchOf } from "../http/changes.tsx";
import type { WebContext } from "../http/context.ts";
import { zoneOf } from "../http/zone.ts";

const FEW = 4;

/** The visitor's challenges with their results: all that are listed, or only the latest few. */
export async function sentListOf(c: WebContext, hunts: Hunts, few: boolean): Promise<SentList> {
  const challenges = c.var.player ? await hunts.challenges.sentBy(c.var.player.id) : [];
  const zone = (await zoneOf(c)) ?? "UTC";
  const watch = watchOf(few ? `${CHALLENGES_PATH}?few` : CHALLENGES_PATH, [challenges, zone]);
  return { challenges, zone, watch, most: few ? FEW : Infinity };
}
