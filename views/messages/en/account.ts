import type { Tally } from "../../../src/features/account-data/index.ts";
import type { CodeRefusal } from "../../../src/features/accounts/index.ts";
import type { NameRefusal } from "../../../src/features/names/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";
import { guestNames } from "./guest-names.ts";

const minutes = (count: number): string => plural(count, { one: "# minute", other: "# minutes" });

const refusals: Sentences<NameRefusal | CodeRefusal> = {
  "name-length": ({ shortest, longest }) => `A name has ${shortest} to ${longest} characters.`,
  "name-characters": () => "That name has hidden or piled-up characters in it. Try typing it afresh.",
  "name-reserved": () => "That could pass for a bot, or for someone else. Choose another name.",
  "name-unsuitable": () => "That name can’t be used here. Choose another.",
  "name-given": () => "On this server, names are given and not chosen.",
  "bad-address": () => "That doesn’t look like an email address. Check it, and try again.",
  "mail-refused": () => "The mail could not be sent to that address. Check it, or try another.",
  "mail-failed": () => "The mail could not be sent. Try again later.",
  "code-shape": ({ digits }) => `The code is the ${digits} digits in the mail.`,
  "wrong-code": () => "That isn’t the code. Check the newest mail, and try again.",
  "code-gone": () => "That code has expired, or has been used up. Send yourself a new one.",
  "too-many-mails": ({ minutes: wait }) => `Too many codes have been asked for. Try again in ${minutes(wait)}.`,
  "too-many-tries": ({ minutes: wait }) => `Too many codes have been tried. Ask for a new one in ${minutes(wait)}.`,
};

function things({ coins, cosmetics, matches, hunts, challenges, stars, medals, bots }: Tally): string {
  const counted = [
    coins > 0 && plural(coins, { one: "# coin", other: "# coins" }),
    cosmetics > 0 && plural(cosmetics, { one: "# cosmetic", other: "# cosmetics" }),
    matches > 0 && plural(matches, { one: "# match", other: "# matches" }),
    hunts > 0 && plural(hunts, { one: "# hunt", other: "# hunts" }),
    challenges > 0 && plural(challenges, { one: "# challenge", other: "# challenges" }),
    stars > 0 && plural(stars, { one: "# star", other: "# stars" }),
    medals > 0 && plural(medals, { one: "# medal", other: "# medals" }),
    bots > 0 && plural(bots, { one: "# bot", other: "# bots" }),
  ];
  return list(["its name", ...counted.filter((part) => part !== false)]);
}

export const account = {
  refusals,
  title: "Your account",
  noAccount: "You have no account yet. Playing, checking in or saving a name makes one, with no sign-up.",
  done: {
    name: "Your name is saved.",
    linked: "Your address is linked. It can now recover this account.",
    unlinked: "Your address is removed.",
    recovered: "Welcome back. This browser is signed in.",
    "signed-out": "You are signed out.",
    deleted: "Your account is deleted.",
  },
  guestNames,
  nameTitle: "Name",
  nameDetail: "Opponents and spectators see it.",
  masked: (name: string): string => `Your name can’t be shown here, so others see you as ${name}.`,
  nameLabel: "Your name",
  saveName: "Save name",
  emailTitle: "Recovery",
  unlinked:
    "This account lives in this browser, and clearing the browser’s data loses it. An email address brings it back, and is used for nothing else.",
  whyLink: "An email address brings an account back on another device, and is used for nothing else.",
  linked: (address: string): string => `${address} can recover this account.`,
  emailLabel: "Email address",
  newEmailLabel: "Change to another address",
  sendCode: "Send code",
  removeEmail: "Remove address",
  removeTitle: "Remove your address?",
  removeDetail: "The account then lives in its signed-in browsers alone, and clearing their data loses it.",
  codeSent: (address: string, lasts: number): string =>
    `A code is on its way to ${address}. It works in this browser, for ${minutes(lasts)}.`,
  codeMaybeSent: (address: string, lasts: number): string =>
    `If ${address} is linked to an account, a code is on its way there. It works in this browser, for ${minutes(lasts)}.`,
  fromOperator: "This server doesn’t send mail. The code must come from its operator, who will find it in the outbox.",
  codeLabel: "Code",
  confirm: "Confirm",
  againLabel: "No mail? Check the address, and ask again",
  recoverTitle: "Recover your account",
  recoverDetail:
    "Type the address that you linked. One mailed code brings back your name, matches, coins and cosmetics.",
  recoverLink: "Recover an account from another device",
  switchTitle: (name: string): string => `Switch to ${name}?`,
  belongsTo: (address: string, name: string): string => `${address} belongs to the account ${name}.`,
  leftBehind: (name: string, tally: Tally): string =>
    `This browser’s guest, ${name}, would be left behind for good, with ${things(tally)}.`,
  staysRecoverable: (name: string, address: string): string => `${name} stays as it is, and ${address} can recover it.`,
  switch: "Switch account",
  stay: (name: string): string => `Stay as ${name}`,
  dataTitle: "Your data",
  download: "Download my data",
  signOut: "Sign out",
  signOutEverywhere: "Sign out everywhere",
  signOutTitle: "Sign out, and lose this account?",
  signOutDetail: (tally: Tally): string =>
    `It has no email address, so there is no way back to ${things(tally)}. Link an address first to keep it.`,
  delete: "Delete my account",
  deleteTitle: (name: string): string => `Delete the account ${name}?`,
  deleteDetail: (tally: Tally): string =>
    `It goes for good, with ${things(tally)}. A running match is lost, and your opponents will see a deleted player.`,
  keep: "Keep it",
};
