import { fileURLToPath } from "node:url";
import { seeded } from "../../../src/engine/random.ts";
import { measureLoad, measureStretches } from "../load/measure.ts";
import { runBenchmark } from "../load/report.ts";
import { startServer } from "../load/server.ts";
import { PeerTable } from "./table.ts";

await runBenchmark(async (options, later) => {
  if (options.postgres || options.pooled || options.finished || options.streams)
    throw new Error("--postgres, --pooled, --finished and --streams are for bench:load only.");
  const server = await startServer(fileURLToPath(new URL("server.cjs", import.meta.url)), {});
  later(server.kill);
  const random = seeded(0);
  const tables = Array.from({ length: options.matches }, () => new PeerTable(server.port, random));
  return (options.wholeMatch ? measureStretches : measureLoad)({ server, tables }, options);
});
