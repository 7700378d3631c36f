export function playerPath(key: string): string {
  return `/admin/players/${key}`;
}
