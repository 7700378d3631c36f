import type { Actions } from "../board/board-props.ts";
import { commandForm } from "../ui/command-form.ts";

export const DAILY_PATH = "/daily";
export const CHALLENGES_PATH = "/challenges";

export function dayPath(day: string): string {
  return `${DAILY_PATH}/${day}`;
}

export function challengePath(id: string): string {
  return `/c/${id}`;
}

/** Where a sender hunts their own fleet. The challenge's own address shows them its results. */
export function ownTryPath(id: string): string {
  return `${challengePath(id)}/try`;
}

export function actionsAt(path: string): Actions {
  return (action) => commandForm(`${path}/${action}`);
}
