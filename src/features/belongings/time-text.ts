export function timeText(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
