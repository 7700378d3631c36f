import type { Outcome } from "../../../src/engine/board/chart.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Clocks } from "../../../src/features/matches/index.ts";
import type { GuideSection } from "../guide-section.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

const sections = (rules: Rules, clocks: Clocks): GuideSection[] => [
  {
    id: "rules",
    title: "Rules",
    entries: [
      ["1. Hide your fleet", `${words.fleet(rules.size, rules.lengths)} They never overlap.`],
      [
        "2. Take turns firing",
        "A fair draw picks who starts. Pick a cell, and learn whether you missed, hit or sank a ship.",
      ],
      ["3. Sink them all", "Whoever first sinks the whole enemy fleet wins. Both fleets are then shown."],
    ],
  },
  {
    id: "options",
    title: "Options",
    entries: [
      [words.noTouch, `${words.noTouchDetail} On in a quick match.`],
      [words.fireAgain, `${words.fireAgainDetail} Off in a quick match. In a room or offline, you set both switches.`],
      [
        `Online: ${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
        online.clocksDetail(clocks.absenceSeconds),
      ],
    ],
  },
  {
    id: "variants",
    title: "Other games",
    entries: [
      [
        words.variants.skirmish.name,
        `${words.variants.skirmish.detail} The sea is 8 by 8, and its four ships can’t touch. Choose a weapon, press a cell to see what it covers, and press again to use it.`,
      ],
      ...weaponTerms(weapons),
      [
        words.variants.salvo.name,
        `${words.variants.salvo.detail} Press a cell to aim at it, and again to change your mind. Online the shot clock is doubled, and at zero the rest are picked for you.`,
      ],
      [
        words.variants["ten-ships"].name,
        `${words.variants["ten-ships"].detail} It is usually played with ships not touching.`,
      ],
      [
        words.variants["fair-duel"].name,
        `${words.variants["fair-duel"].detail} Nobody places, and until the end you see only how many shots, hits and sinkings the other side has.`,
      ],
    ],
  },
  { id: "examples", title: "Step by step" },
  {
    id: "controls",
    title: "Controls",
    entries: [
      [
        "Mouse or finger",
        "Drag a ship to move it, and tap it twice to turn it. Tap an enemy cell to fire, or in a salvo to aim.",
      ],
      ["Keys", "Arrows move. Enter picks up, puts down and fires. R turns a ship, and Escape puts it back."],
      ["Typing", "A cell is E5. A ship is its two ends, such as A1-A5."],
    ],
  },
  {
    id: "tips",
    title: "Tips",
    entries: [
      ["Skip the diagonals", "When ships can’t touch, the four cells diagonal to a hit are empty."],
      [
        "Follow the line",
        "Two hits in a line show which way the ship lies. When ships may touch, they can be two ships.",
      ],
      ["Search a checkerboard", "Firing at every other cell misses no ship, except those of one cell in Ten ships."],
      ["Widen the gaps", "Once every ship shorter than three cells is sunk, every third cell is enough."],
      [
        "Give little away",
        "When ships can’t touch, a ship that sinks clears the cells around it. It clears fewer at an edge, or close to another ship.",
      ],
      ["Don’t repeat a layout", "Your opponent sees it at the end. Shuffle draws a new one."],
    ],
  },
  {
    id: "questions",
    title: "Questions",
    folded: true,
    entries: [
      [
        "I hit E5 and E6. Where next?",
        "E4 or E7, along the line. Never D4 or F6: when ships can’t touch, both are empty.",
      ],
      ["Do I need a download or an email address?", "No. An address is optional, and only gets your account back."],
      [
        "What if I clear my browser’s data?",
        "You lose offline games, scores and settings. Your account, with its coins and matches, goes too unless you linked an email address.",
      ],
      ["Does a match cost or win coins?", "Never. Coins come from the daily check-in, and buy only cosmetics."],
      ["Does the bot cheat?", "No. It is given the rules and the outcomes of its shots, and never your fleet."],
      [
        "What do the switches do?",
        "Ships can’t touch keeps water around every ship. Fire again after a hit keeps the turn until you miss.",
      ],
      [
        "How do two play on one phone?",
        "Press Play offline, then Two players. Both seas are hidden while you pass the phone.",
      ],
      [
        "How do I move a ship that I placed?",
        "Drag it, or tap it and then tap the sea. You can until you press Ready.",
      ],
    ],
  },
];

export const guide = {
  title: "How to play",
  lead: "Two hidden fleets, one shot at a time.",
  contents: "Contents",
  play: "Play now",
  sections,
  legal: "That is allowed.",
  shot: (cell: string, outcome: Outcome): string => `${cell}: ${words.marks[outcome].toLowerCase()}.`,
  keepsTurn: "Still your turn.",
  passesTurn: "Their turn.",
  examples: {
    marks: {
      section: "examples",
      title: "Miss, hit and sunk",
      captions: [
        "A ripple is open water. Yellow frames the last shot.",
        "A burst is part of a ship. You aren’t told which.",
        "Hit every cell of a ship, and it is named and shown whole.",
      ],
    },
    touching: {
      section: "examples",
      title: "Touching",
      captions: [
        "When ships may touch, they can lie side by side.",
        "When ships can’t touch, even a corner is too close.",
        "Leave one cell of water between them.",
      ],
    },
    clearing: {
      section: "examples",
      title: "Clearing",
      captions: [
        "Ships can’t touch here, and you have found one.",
        "It sinks, and dots mark the cells around it as clear.",
        "You can’t waste a shot on a clear cell.",
      ],
    },
    again: {
      section: "examples",
      title: "Firing again",
      captions: ["With this switch on, a hit keeps the turn.", "So does a sinking.", "Only a miss passes it."],
    },
    skirmish: {
      section: "variants",
      title: "Weapons",
      captions: [
        "A sonar counts the ship cells in its square, and your turn goes on.",
        "A torpedo runs along row 4 until it hits. The sonar’s number goes down with each hit.",
        "A barrage fires at C4 and the open cells beside it.",
      ],
    },
    salvo: {
      section: "variants",
      title: "A salvo",
      captions: [
        "With two ships afloat, you fire two shots at once.",
        "Both land before anything is cleared, so the second is a miss.",
        "Each outcome is shown on its cell.",
      ],
    },
    finishing: {
      section: "examples",
      title: "Finishing a ship",
      captions: [
        "After a hit, the ship goes on up, down, left or right.",
        "Try one side.",
        "Try another. Two hits give you the line.",
        "Follow it until you miss at C5, then try the other end.",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "The checkerboard",
      captions: [
        "Fire at every other cell.",
        "In a classic fleet even the shortest ship covers two cells, so none fits between your shots.",
        "Half of the sea is enough to find every ship.",
      ],
    },
  },
};
