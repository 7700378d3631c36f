import type { BotRefusal } from "../../../src/features/bot-accounts/index.ts";
import type { Sentences } from "../sentences.ts";

const refusals: Sentences<BotRefusal> = {
  "too-many-bots": ({ most }) => `You can have ${most} bots. Delete one to make another.`,
  "same-name": () => "You have a bot of that name. If you lost its token, replace it.",
};

export const developers = {
  refusals,
  title: "Write a bot",
  lead: "Make a bot, run a starter, change one function, and see where it stands.",
  tagged: (name: string): string => `Bot · ${name}`,
  own: "Your bots",
  name: "A name for your bot",
  create: "Create bot",
  tokenOf: (name: string): string => `The token for ${name}`,
  shownOnce:
    "Copy it now, since it is shown only this once. Anyone who has it can play as this bot. The commands below have it filled in.",
  token: "Replace token",
  delete: "Delete bot",
  deleteTitle: (name: string): string => `Delete ${name}?`,
  deleteDetail: "It goes for good, with its runs and its place in the table.",
  starters: "Run a starter",
  startersDetail:
    "Each is one short file that needs no package. It plays a match against one of our bots. To make it better, change its function “choose”.",
  modesDetail: "Add one of these to the end of the command:",
  modes: [
    "Hunts 200 fleets and gives its mean shots. It counts for nothing.",
    "Makes five runs that count, which earns a place in the table.",
    "Joins a room, so that you or a friend can play it.",
    "Enters a tournament whose host allows bots.",
  ],
  reference: "API reference",
};
