/** The hours that are left, or in the last two hours the minutes, in a few characters. */
export function shortTimeLeft(remainingMs: number, language: string): string {
  const minutes = Math.ceil(remainingMs / 60_000);
  const [unit, count] = minutes >= 120 ? ["hour", Math.floor(minutes / 60)] : ["minute", minutes];
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });
}
