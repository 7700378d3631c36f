import type { CaptainId } from "../../../src/bots/bot.ts";

interface CaptainWords {
  readonly title: string;
  /** The name in a sentence or a list, which must say that it is a bot. */
  readonly bot: string;
  /** What the captain says before and during the fight. If there is a habit, this hints at it. */
  readonly hint: string;
  readonly beaten: string;
  readonly winning: string;
  /** The fight's one idea, which its review spells out. */
  readonly lesson: string;
}

export const captains: Record<CaptainId, CaptainWords> = {
  cadet: {
    title: "The Cadet",
    bot: "Cadet bot",
    hint: "It’s my first day! Shall we learn together?",
    beaten: "Well done! You’re ready for the open sea.",
    winning: "Beginner’s luck! Shall we go again?",
    lesson: "Finish what you hit. The rest of a ship lies right beside its hit, and two hits show which way it runs.",
  },
  fisherman: {
    title: "The Fisherman",
    bot: "Fisherman bot",
    hint: "I cast my nets from west to east, and never far south.",
    beaten: "Hooked, and by the side fin too.",
    winning: "You fished up and down, and I swam across.",
    lesson: "The Fisherman lays every ship across, in the top six rows. After a hit, fire only to its left and right.",
  },
  smuggler: {
    title: "The Smuggler",
    bot: "Smuggler bot",
    hint: "I never sail out of sight of land.",
    beaten: "Nobody ever looks along the coast…",
    winning: "Such a big sea to search, and I was never in it.",
    lesson:
      "The Smuggler lays every ship along the coast, the outer ring of cells. Many people do, so never forget it.",
  },
  navigator: {
    title: "The Navigator",
    bot: "Navigator bot",
    hint: "X marks the spot, from corner to corner.",
    beaten: "You were not on any of my charts.",
    winning: "Right where the lines said you would be.",
    lesson: "The Navigator searches the two long diagonals first. Hide far from them, at the middle of each coast.",
  },
  merchant: {
    title: "The Merchant",
    bot: "Merchant bot",
    hint: "My ships are precious. They travel together.",
    beaten: "All my eggs, and you found the basket.",
    winning: "Safety in numbers, my dear.",
    lesson: "The Merchant packs her fleet into a square of six by six. When you find one ship, search around it.",
  },
  keeper: {
    title: "The Lighthouse Keeper",
    bot: "Keeper bot",
    hint: "My beam starts in the north, and creeps south.",
    beaten: "The smallest boats slip under any light.",
    winning: "Nothing stays dark for long up here.",
    lesson:
      "The Keeper searches from the top row down. The smallest ships are the last to be found, so hide those best.",
  },
  gunner: {
    title: "The Gunner",
    bot: "Gunner bot",
    hint: "Heavy guns need deep water. No shallows for me!",
    beaten: "Outgunned! I need a sit down.",
    winning: "More ships, more guns. Boom!",
    lesson:
      "The Gunner never touches the coast. In a salvo each ship that you sink costs him a shot, so sink one early.",
  },
  diver: {
    title: "The Diver",
    bot: "Diver bot",
    hint: "The deeper I go, the safer I feel.",
    beaten: "Blub. You got to the bottom of me.",
    winning: "You hardly got your feet wet.",
    lesson: "The Diver keeps to the bottom five rows. Spend your weapons where ships can be, and they find far more.",
  },
  duellist: {
    title: "The Duellist",
    bot: "Duellist bot",
    hint: "One fleet, two hunters, no excuses.",
    beaten: "Touché. You were the quicker.",
    winning: "A fine try. Mind the gaps next time.",
    lesson: "In a duel only aim counts. Before each shot, ask whether the shortest ship afloat could still fit there.",
  },
  corsair: {
    title: "The Corsair",
    bot: "Corsair bot",
    hint: "I fight best with my back to two walls.",
    beaten: "Cornered! How very fitting.",
    winning: "One hit, and I never stop firing.",
    lesson:
      "The Corsair has a ship in each corner. When a hit keeps the turn, begin with the shots that you are sure of.",
  },
  commodore: {
    title: "The Commodore",
    bot: "Commodore bot",
    hint: "By the numbers! Two, four, six, eight, ten!",
    beaten: "Most irregular. Dismissed.",
    winning: "Order beats chaos, as always.",
    lesson:
      "The Commodore’s ships lie along the even rows, or down columns B, D, F, H and J. Each crosses a cell such as B2 or D4, so 25 shots find them all.",
  },
  admiral: {
    title: "The Admiral",
    bot: "Admiral bot",
    hint: "I have read every log that you ever kept.",
    beaten: "You surprised me. That is rare.",
    winning: "You are a creature of habit.",
    lesson: "The Admiral learns where you hide and where you look first. Against her, have no habit at all.",
  },
};
