import type { en } from "./en/index.ts";

/** Every text of the product in one language. The English texts define the type. */
export type Messages = typeof en;

/** The groups of texts that a board needs, wherever it is shown. */
export type BoardMessages = Pick<Messages, "board" | "bots" | "status" | "rules" | "refusals" | "weapons">;

export type DeviceMessages = BoardMessages & Pick<Messages, "device">;

export type AnalysisMessages = Pick<Messages, "review" | "site">;

/** The groups of texts that a review needs, online or offline. */
export type ReviewMessages = BoardMessages & AnalysisMessages;
