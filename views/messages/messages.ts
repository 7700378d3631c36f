import type { en } from "./en/index.ts";

/** Every text of the product in one language. English sets the shape. */
export type Messages = typeof en;

/** The areas that a board needs, wherever it is shown. */
export type BoardMessages = Pick<Messages, "board" | "status" | "rules" | "refusals">;

export type DeviceMessages = BoardMessages & Pick<Messages, "bots" | "device">;

export type AnalysisMessages = Pick<Messages, "review" | "site">;

/** The areas that a review needs, on the server or on the device. */
export type ReviewMessages = BoardMessages & AnalysisMessages;
