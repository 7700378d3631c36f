import { duration } from "./time-formats.ts";

export const problems = {
  notice: (title: string, detail: string): string => `${title}. ${detail}`,
  retryIn: (seconds: number): string => `Try again in ${duration(seconds)}.`,
  "not-found": {
    title: "Nothing but open water",
    detail: "There is no page at this address. Check the link, or start from the home page.",
  },
  "no-such-match": {
    title: "No such match",
    detail: "This link leads to no match. Check that all of it was copied.",
  },
  "no-such-item": {
    title: "The shop has no such item",
    detail: "Nothing was bought. Open the shop again to see what it has.",
  },
  "no-such-player": {
    title: "No such player",
    detail: "They may have deleted their account. Otherwise, check that all of the link was copied.",
  },
  "no-such-puzzle": {
    title: "No such puzzle",
    detail: "A puzzle from a match opens only for the player whose shot it was.",
  },
  "island-locked": {
    title: "That island is not open yet",
    detail: "Win the island before it, and the way is clear.",
  },
  "no-such-friend": {
    title: "Not one of your friends",
    detail: "This page opens only for two people who have played each other.",
  },
  "too-many-daily": {
    title: "Too many matches at once",
    detail: "A player can have 50 matches with a day for each turn, and one of you has that many. Finish one first.",
  },
  "no-such-tournament": {
    title: "No such tournament",
    detail: "Check the code or the link with its host.",
  },
  "room-expired": {
    title: "This room has expired",
    detail: "Nobody joined in time. Ask your friend for a new link, or create a room yourself.",
  },
  "room-cancelled": {
    title: "This room was closed",
    detail: "Its host cancelled it. Ask them for a new link, or create a room yourself.",
  },
  "variant-fires-once": {
    title: "This game can’t fire again",
    detail: "Its turns always pass to the other side. Go back and choose one of the two.",
  },
  "salvo-fires-once": {
    title: "A salvo can’t fire again",
    detail: "Its shots land all at once, so there is no single hit to follow up. Go back and choose one of the two.",
  },
  "duel-fires-once": {
    title: "A fair duel can’t fire again",
    detail: "Keeping the turn would give away a hit before the round is over. Go back and choose one of the two.",
  },
  "signed-out": {
    title: "You were signed out",
    detail: "Nothing was changed. Recover your account with its email address, or start afresh as a new guest.",
  },
  suspended: {
    title: "You are suspended",
    detail: "You can’t play for now. The home page says why, and for how long.",
  },
  "cookies-needed": {
    title: "Playing online needs cookies",
    detail:
      "This browser keeps none for this site, so it can’t hold your seat. Allow them and try again, or play offline.",
  },
  "bad-form": {
    title: "That form could not be read",
    detail: "Nothing was changed. Go back, reload the page and try again.",
  },
  "foreign-origin": {
    title: "That came from another site",
    detail: "Nothing was changed. Open Flotilla at its usual address and try again. If you run it, check PUBLIC_URL.",
  },
  "too-large": {
    title: "That was too long",
    detail: "Nothing was changed. Go back and send something shorter.",
  },
  "too-many-requests": {
    title: "Slow ahead",
    detail: "Too many pages have been asked for at once, by you or by others on your network.",
  },
  "too-many-actions": {
    title: "Slow ahead",
    detail: "Too many buttons have been pressed at once, by you or by others on your network. Nothing was changed.",
  },
  "too-many-reviews": {
    title: "Slow ahead",
    detail: "Too many reviews or profiles have been asked for at once, by you or by others on your network.",
  },
  "too-many-drawings": {
    title: "Slow ahead",
    detail: "Too many replays, reviews or pictures have been opened at once, by you or by others on your network.",
  },
  "too-many-downloads": {
    title: "Slow ahead",
    detail: "Data has been downloaded too often this hour, by you or by others on your network.",
  },
  "too-many-reports": {
    title: "Slow ahead",
    detail: "Too many players have been reported or blocked this hour, by you or by others on your network.",
  },
  "too-many-rooms": {
    title: "The harbour is full",
    detail: "Too many rooms, matches and challenges have been opened this hour, by you or by others on your network.",
  },
  "too-many-guests": {
    title: "The harbour is full",
    detail: "Too many new players have come from your network this hour. Check that your browser keeps cookies.",
  },
  "too-many-streams": {
    title: "Too many live pages",
    detail: "This page can’t follow along until some others are closed, yours or those on your network.",
  },
  unavailable: {
    title: "Fog in the harbour",
    detail: "The server can’t reach its database just now. Matches are safe and their clocks are stopped.",
  },
  draining: {
    title: "No new matches for a little while",
    detail: "The operator is letting the running ones finish. Try again soon, or play offline.",
  },
  fault: {
    title: "Something went wrong",
    detail: "The fault is ours, and it has been logged. Try again in a moment.",
  },
};
