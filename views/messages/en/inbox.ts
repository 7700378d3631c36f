import { plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const inbox = {
  title: "Inbox",
  empty: "Nothing is waiting for you.",
  waiting: (count: number): string => plural(count, { other: "# waiting" }),
  more: (count: number): string => plural(count, { other: "# more in your inbox" }),
  left: (seconds: number): string => `${timeLeft(seconds)} left`,
  turn: (name: string): string => `Your turn against ${name}`,
  start: (name: string): string => `Your match with ${name} is ready`,
  invitation: (name: string): string => `${name} invites you to a match`,
  rematch: (name: string): string => `${name} wants a rematch`,
  won: (name: string): string => `You beat ${name}`,
  lost: (name: string): string => `${name} beat you`,
  drawn: (name: string): string => `A draw with ${name}`,
  declined: (name: string): string => `${name} declined your invitation`,
  expired: (name: string): string => `Your invitation to ${name} ran out`,
  challenge: (name: string): string => `${name} played your challenge`,
  play: "Play",
  open: "Open",
  dismiss: "Dismiss",
  push: {
    title: "Notifications",
    detail: "Hear of your turn, an invitation, a result, and two hours left.",
    on: "Turn on",
    off: "Turn off",
    isOn: "They are on in this browser.",
    unsupported:
      "This browser can’t show them here. They need HTTPS and JavaScript, and on an iPhone the installed app.",
    failed: "They could not be turned on. Check that this browser allows them, and try again.",
    reminder: "Two hours left",
  },
};
