import type { CodeRefusal } from "../../../src/features/lobby/index.ts";
import type { Clocks } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { duration } from "./time-formats.ts";

const codeRefusals: Sentences<CodeRefusal | { readonly reason: "no-such-room"; readonly part: string }> = {
  "no-code-given": () => "Type the code that your friend gave you.",
  "code-length": ({ part, length }) => `“${part}” is not a room code. A code has ${length} letters and digits.`,
  "code-character": ({ part }) => `No room code has “${part}” in it. Check that character and try again.`,
  "no-such-room": ({ part }) => `No room has the code ${part}. Check it with your friend.`,
};

export const lobby = {
  pace: "Clocks (a salvo gets twice the time)",
  paces: { quick: "Quick", standard: "Standard", relaxed: "Relaxed" },
  paceDetail: ({ placementSeconds, shotSeconds, absenceSeconds }: Clocks): string =>
    `${duration(shotSeconds)} a shot, ${duration(placementSeconds)} to place, and up to ${duration(absenceSeconds)} away.`,
  codeTitle: "Got a code?",
  codeLabel: "Room code",
  findRoom: "Find room",
  codeRefusals,
  noRoomTitle: "No room found",
  searching: "Looking for an opponent",
  searchingDetail: "The next player to arrive takes the other seat.",
  requeued: "Your opponent never arrived. It counts for nothing, and you are back in the queue.",
  searchPaused: "Search paused. Go back to keep looking.",
  scanning: "Scanning the horizon",
  scanningDetail: "Keep this page open.",
  botOffer: "Quiet waters. Take on a bot?",
  cancel: "Cancel",
  closeRoom: "Close room",
  roomOpen: "Your room is open",
  roomOpenDetail: "The match starts when your friend joins.",
  inviteTitle: "Invite a friend",
  inviteDetail: "Read out the code, send the link, or let them scan the square.",
  qrCode: "QR code of the invitation link",
  copyLink: "Copy link",
  copied: "Link copied",
  resultCopied: "Result copied",
  lasts: (minutes: number): string => `An unused room closes after ${duration(minutes * 60)}.`,
  localOnly: "This address works only on this computer. To invite a phone, start Flotilla with HOST=0.0.0.0.",
  notStarted: "Waiting for a second player",
  notStartedDetail: "You are watching. The match appears here when it starts.",
  emptySeat: "One seat is still empty",
  invitation: (host: string): string => `${host} invites you to a match`,
  invitationDetail: "Hide five ships, take turns firing, and sink the other fleet first.",
  tenShipsInvitation: "Hide ten ships, take turns firing, and sink the other fleet first.",
  join: "Join",
  seatTaken: "Someone else took the seat first, so you are watching.",
  alone: "Nobody else is here yet",
  botLead: "No clock, and no bot ever sees your fleet. Leave when you like, and come back.",
  stayAvailable: "Ask me if a person comes",
  stayAvailableDetail: "The bot waits while you play them.",
  stopAsking: "Stop looking for a person",
  personHere: "A player is here",
  personHereDetail: "The bot will wait.",
  accept: "Play them",
  decline: "No",
};
