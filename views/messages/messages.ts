import type { en } from "./en/index.ts";
import type { onDevice } from "./en/on-device.ts";

/** Every text of the product in one language. The English texts define the type. */
export type Messages = typeof en;

/** What offline play loads. Its refusals are only those that can happen with no server. */
export type DeviceMessages = typeof onDevice;

/** The groups of texts that a board needs, wherever it is shown. */
export type BoardMessages = Omit<DeviceMessages, "device">;

export type AnalysisMessages = Pick<Messages, "review" | "site">;

/** The groups of texts that a review needs, online or offline. */
export type ReviewMessages = BoardMessages & AnalysisMessages;
