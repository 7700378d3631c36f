import { duration } from "./time-formats.ts";

export const mail = {
  linkSubject: "Your Flotilla code",
  link: (name: string): string => `Type this code to link this address to the player ${name}.`,
  recoverSubject: "Your Flotilla recovery code",
  recover: (name: string): string => `Type this code to get back to the player ${name}.`,
  lasts: (minutes: number): string => `It works once, for ${duration(minutes * 60)}, in the browser that asked.`,
  notYou: "If you did not ask for it, do nothing. Never give it to anyone.",
  changedSubject: "This address is no longer linked to Flotilla",
  changed: (name: string): string => `The player ${name} now has another address.`,
  removed: (name: string): string => `This address was removed from the player ${name}.`,
  changedDetail: "This one no longer recovers that account.",
  changedNotYou:
    "If that was not you, link it again from a browser that is still signed in, and then sign out everywhere.",
};
