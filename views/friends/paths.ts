export const FRIENDS_PATH = "/friends";

export function friendPath(key: string): string {
  return `${FRIENDS_PATH}/${key}`;
}
