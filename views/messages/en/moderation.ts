import { timeToWait } from "./time-formats.ts";

export const moderation = {
  title: "Report or block",
  reason: "What is wrong?",
  reasons: {
    name: { label: "The name", detail: "It is rude, or passes for someone else’s." },
    cheating: { label: "Cheating", detail: "The matches or the rating look arranged." },
    stalling: { label: "Stalling", detail: "They let the clock run on purpose." },
  },
  report: "Report",
  reported: "Reported. The operator will look at it.",
  block: "Block",
  blockDetail:
    "A blocked player never meets you in a quick match, and can’t invite you or talk to you. They are not told.",
  blocked: "Blocked. You can undo it on your account page.",
  blockedList: "Blocked players",
  unblock: "Unblock",
  fromOperator: "From the operator",
  notices: {
    name: "The operator has reset your name.",
    ladder: "The operator has taken you off the ladder.",
    deletion: "The operator has deleted your account.",
  },
  suspended: (seconds: number): string => `You are suspended. Time left: ${timeToWait(seconds)}.`,
  againstBot: (name: string): string => `The operator has taken action against your bot ${name}.`,
  because: (text: string): string => `The reason: ${text}`,
  dismiss: "Got it",
};
