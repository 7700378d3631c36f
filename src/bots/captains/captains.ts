import type { Rules, Switches } from "../../engine/board/rules.ts";
import { unwrap } from "../../engine/result.ts";
import { rulesFor, type VariantId } from "../../engine/variants/variants.ts";
import type { CaptainId } from "../bot.ts";
import type { Captain } from "./captain.ts";
import * as habits from "./habits.ts";

function rules(variant: VariantId, { noTouch = true, fireAgain = false }: Partial<Switches> = {}): Rules {
  return unwrap(rulesFor(variant, { noTouch, fireAgain }));
}

/** After changing a captain, run `npm run bench:voyage`, and see that the islands still grow harder. */
export const CAPTAINS: Readonly<Record<CaptainId, Captain>> = {
  cadet: {
    rules: rules("classic"),
    fires: "amateur",
    lapses: 0.8,
    goals: ["follow-up", { kind: "afloat", count: 3 }],
  },
  fisherman: {
    rules: rules("classic", { noTouch: false }),
    fires: "amateur",
    hides: habits.allAcross,
    goals: ["sideways", { kind: "shots", count: 33 }],
  },
  smuggler: {
    rules: rules("classic"),
    fires: "amateur",
    hides: habits.alongTheCoast,
    goals: ["coast-only", { kind: "shots", count: 23 }],
  },
  navigator: {
    rules: rules("classic", { noTouch: false }),
    fires: "amateur",
    searches: habits.fromTheDiagonals,
    goals: ["off-diagonals", { kind: "afloat", count: 3 }],
  },
  merchant: {
    rules: rules("classic", { noTouch: false }),
    fires: "professional",
    lapses: 0.04,
    hides: habits.inConvoy,
    goals: ["stay-close", { kind: "shots", count: 28 }],
  },
  keeper: {
    rules: rules("ten-ships"),
    fires: "professional",
    searches: habits.fromTheNorth,
    goals: ["boats-south", { kind: "afloat", count: 4 }],
  },
  gunner: {
    rules: rules("salvo"),
    fires: "professional",
    lapses: 0.1,
    hides: habits.inOpenWater,
    goals: ["open-water", { kind: "afloat", count: 3 }],
  },
  diver: {
    rules: rules("skirmish"),
    fires: "professional",
    hides: habits.inTheSouth,
    goals: ["two-weapons", { kind: "afloat", count: 2 }],
  },
  duellist: {
    rules: rules("fair-duel"),
    fires: "professional",
    goals: ["no-waste", { kind: "shots", count: 35 }],
  },
  corsair: {
    rules: rules("classic", { fireAgain: true }),
    fires: "professional",
    hides: habits.inTheCorners,
    goals: ["corners-first", { kind: "afloat", count: 3 }],
  },
  commodore: {
    rules: rules("classic", { noTouch: false }),
    fires: "master",
    hides: habits.onParade,
    goals: ["checkerboard", { kind: "shots", count: 33 }],
  },
  admiral: {
    rules: rules("classic", { noTouch: false }),
    fires: "admiral",
    goals: ["no-waste", { kind: "afloat", count: 2 }],
  },
};
