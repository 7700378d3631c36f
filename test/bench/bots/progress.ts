/** Shows progress on stderr. On a terminal the line is rewritten in place, and a log gets a new line now and then. */
export function progressLine(label: string, games: number): (played: number) => void {
  const { isTTY } = process.stderr;
  const pause = isTTY ? 100 : 10_000;
  let shownAt = -Infinity;
  return (played) => {
    if (played < games && performance.now() - shownAt < pause) return;
    shownAt = performance.now();
    const line = `${label}: ${played} of ${games} games`;
    process.stderr.write(isTTY ? `\r\x1b[K${played < games ? line : ""}` : `${line}\n`);
  };
}
