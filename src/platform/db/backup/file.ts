import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { errorCode, rootMessage, StartupError } from "../../errors.ts";

// A backup is gzipped lines of JSON: a header, then for each table a heading and batches of rows, then an end mark.
// A batch is an array of rows, and a row is an array of values in Postgres's own text form.

export const BACKUP_FORMAT = 1;
export const END_MARK = '{"end":true}';

const anyHeader = z.object({ flotilla: z.literal("backup"), format: z.int() });
const header = anyHeader.extend({ schema: z.int(), takenAt: z.string(), rows: z.int() });
const heading = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  /** For each numbered column, the last number given out. */
  sequences: z.record(z.string(), z.string()),
});

export type Header = z.infer<typeof header>;
export type Heading = z.infer<typeof heading>;

/** A real header is far shorter than this, so another kind of file is rejected without being read to its end. */
const LONGEST_HEADER = 4096;

/** The file appears whole or not at all, and only its owner may read it. */
export async function writeBackup(path: string, lines: AsyncIterable<string>, signal?: AbortSignal): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    const file = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(withLineEnds(lines), createGzip(), file, { signal });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* withLineEnds(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${line}\n`;
}

/** Whether a new backup may take this path: only an earlier backup or an empty file is ever replaced. */
export async function isReplaceable(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return true;
  if (!found.isFile()) return false;
  return found.size === 0 || anyHeader.safeParse(await firstLine(path).catch(() => undefined)).success;
}

async function* linesIn(path: string, longestFirst = Infinity): AsyncGenerator<string> {
  const text = createGunzip().setEncoding("utf8");
  // A failure at either end reaches the loop below.
  pipeline(createReadStream(path), text).catch(() => {});
  let held = "";
  for await (const chunk of text) {
    const lines = (chunk as string).split("\n");
    lines[0] = held + lines[0];
    held = lines.pop() ?? "";
    yield* lines;
    if (held.length > longestFirst) return;
  }
}

async function firstLine(path: string): Promise<unknown> {
  for await (const line of linesIn(path, LONGEST_HEADER)) return JSON.parse(line);
  return undefined;
}

/** Reads the whole file, and returns its header if it is a complete backup in a format that this release knows. */
export async function checkBackup(path: string): Promise<Header> {
  const notABackup = new StartupError(`${path} is not a Flotilla backup. Give the file as flotilla backup wrote it.`);
  const cutOff = new StartupError(`${path} is cut off or damaged. Copy it again, or use another backup.`);
  const first = await firstLine(path).catch(async (error: unknown) => {
    if (error instanceof SyntaxError || rootMessage(error) === "incorrect header check") throw notABackup;
    if (errorCode(error)?.startsWith("Z_")) throw cutOff;
    throw new StartupError(`${path} cannot be read (${rootMessage(error)}). Check its name, and that you may read it.`);
  });
  const { data } = anyHeader.safeParse(first);
  if (!data) throw notABackup;
  if (data.format > BACKUP_FORMAT) throw newerRelease(path);
  try {
    let last = "";
    for await (const line of linesIn(path)) last = line;
    if (last === END_MARK) return header.parse(first);
  } catch {
    // Gzip's checksum or its length does not fit.
  }
  throw cutOff;
}

export function newerRelease(what: string): StartupError {
  return new StartupError(`${what} comes from a newer release of Flotilla. Upgrade this one, then try again.`);
}

/** Yields what lies between the header and the end mark: parsed headings, and batches as JSON text. */
export async function* partsOf(path: string): AsyncGenerator<Heading | string> {
  const lines = linesIn(path);
  await lines.next();
  for await (const line of lines) {
    if (line !== END_MARK) yield line.startsWith("[") ? line : heading.parse(JSON.parse(line));
  }
}
