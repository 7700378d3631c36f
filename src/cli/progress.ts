export const counted = (rows: number): string => rows.toLocaleString("en");

/** Reports progress on stderr. On a terminal the line is rewritten in place, and a log gets a new line now and then. */
export function showProgress(doing: string): (rows: number, of: number) => void {
  const { isTTY } = process.stderr;
  let dueAt = 0;
  let finished = false;
  return (rows, of) => {
    if (finished || (rows < of && performance.now() < dueAt)) return;
    finished = rows >= of;
    dueAt = performance.now() + (isTTY ? 100 : 5000);
    const line = `${doing}: ${counted(rows)} of ${counted(of)} rows (${finished ? 100 : Math.floor((100 * rows) / of)}%)`;
    process.stderr.write(isTTY && !finished ? `\x1b[K${line}\r` : `${line}\n`);
  };
}
