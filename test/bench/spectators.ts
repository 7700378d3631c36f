import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { seeded } from "../../src/engine/random.ts";
import { inTurns } from "./load/schedule.ts";
import { startServer } from "./load/server.ts";
import { FlotillaTable } from "./load/table.ts";
import { Line, openStream } from "./load/wire.ts";

// One match, watched by a crowd: how long after a shot is sent does the last spectator have it?

const { values } = parseArgs({
  options: { spectators: { type: "string", default: "2000" }, shots: { type: "string", default: "190" } },
});
const [spectators, shots] = [Number(values.spectators), Number(values.shots)];
if (!(spectators >= 1 && shots >= 1 && shots < 199))
  throw new Error("Give --spectators from 1, --shots from 1 to 198.");
const THINK_MS = 200;

await buildIfChanged();
const folder = await mkdtemp(join(tmpdir(), "flotilla-spectators-"));
const env = { HOST: "127.0.0.1", PORT: "0", RATE_LIMITS: "off", SHOT_SECONDS: "3600", DATA_DIR: folder };
const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
try {
  const table = new FlotillaTable(() => new Line(server.port), new Map(), seeded(0));
  await table.seat();
  const request = `GET ${table.tabs[0].path}/events HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\n\r\n`;
  let arrived = () => {};
  await inTurns(Array.from({ length: spectators }), async () => {
    await new Promise<void>((resolve, reject) => {
      const receive = (event: string) => (event.includes("data-since") ? arrived() : resolve());
      openStream(server.port, request, receive, () => reject(new Error("A spectator's stream closed.")));
    });
  });

  const delays = { opponent: [] as number[], "last spectator": [] as number[] };
  let opponentFirst = 0;
  for (let shot = 0; shot < shots; shot++) {
    const times: number[] = [];
    const everyone = new Promise<void>((resolve) => {
      arrived = () => void (times.push(performance.now()) === spectators && resolve());
    });
    const sentAt = performance.now();
    const [opponentAt] = await Promise.all([table.fire(), everyone]);
    delays.opponent.push(opponentAt - sentAt);
    delays["last spectator"].push(times[spectators - 1] - sentAt);
    if (opponentAt < times[0]) opponentFirst++;
    await pause(Math.max(0, sentAt + THINK_MS - performance.now()));
  }

  console.log(
    `${spectators} spectators, ${shots} shots, on ${process.env.DATABASE_URL ? "Postgres" : "the embedded database"}`,
  );
  for (const [who, measured] of Object.entries(delays)) {
    const at = (share: number) => measured.toSorted((a, b) => a - b)[Math.floor((shots - 1) * share + 0.5)].toFixed(1);
    console.log(`${who}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`);
  }
  console.log(`the opponent had ${opponentFirst} of ${shots} shots before any spectator`);
} finally {
  await server.kill();
  await rm(folder, { recursive: true, force: true });
}
process.exit();
