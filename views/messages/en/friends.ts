import type { InvitationRefusal } from "../../../src/features/friends/index.ts";
import type { Sentences } from "../sentences.ts";
import { percent, plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

const refusals: Sentences<InvitationRefusal> = {
  "not-listed": () => "Add them to your friends first.",
  "not-invitable": () => "They can’t be invited from here. You could send them a room’s link.",
  crossed: () => "They invited you first. Here is what they chose.",
  "invitation-gone": () => "That invitation was withdrawn, or has run out. Send one of your own.",
  "too-many-invitations": ({ most }) => `You have invited them ${most} times today. Try again tomorrow.`,
};

export const friends = {
  refusals,
  title: "Friends",
  none: "No friends here yet",
  noneDetail: "Open a room and send its link. Whoever joins is listed here, with your score against them.",
  openRoom: "Open a room",
  seekers: "Looking for you",
  score: (wins: number, losses: number): string =>
    wins === losses ? `Level at ${wins}–${losses}` : `${wins > losses ? "You lead" : "You trail"} ${wins}–${losses}`,
  noMatch: "No match yet",
  invitesYou: "Invites you to a match",
  invited: "Invitation sent",
  invite: "Invite",
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  add: "Add friend",
  remove: "Remove",
  removeTitle: (name: string): string => `Remove ${name}?`,
  removeDetail: "They leave your list, and can no longer invite you. They are not told.",
  keep: "Keep",
  removed: "Removed. They cannot invite you.",
  otherRules: "Invite with other rules",
  sendInvitation: "Send invitation",
  yourStreak: (count: number): string =>
    plural(count, { one: "You won the last match.", other: "You have won the last #." }),
  theirStreak: (name: string, count: number): string =>
    `${name} ${plural(count, { one: "won the last match.", other: "has won the last #." })}`,
  youAimBetter: (aim: number, other: number): string => `You aim better: ${percent(aim)} to ${percent(other)}.`,
  theyAimBetter: (name: string, aim: number, other: number): string =>
    `${name} aims better: ${percent(aim)} to ${percent(other)}.`,
  evenAim: (aim: number): string => `You aim equally well, at ${percent(aim)}.`,
  matches: "Your matches",
  profile: "Profile",
  more: "More friends",
  back: "Back to the first",
  sentDetail: "It waits in their inbox. You can leave this page.",
  lasts: (seconds: number): string => `It runs out in ${timeLeft(seconds)}.`,
  declined: "Your invitation was declined.",
  nameFirst: "Your name, if you like",
};
