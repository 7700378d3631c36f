import { performance } from "node:perf_hooks";
import type { HttpBindings } from "@hono/node-server";
import type { Activity, Day } from "../../features/admin/index.ts";
import { whenOver } from "../http/when-over.ts";

const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

/** This is nginx's status for a client that left before the response. */
const GAVE_UP = 499;

/** The figures of the operator's page. They are the whole site's, so every process gives the same. */
const COUNTS: readonly (readonly [name: string, help: string, count: (now: Activity & Day) => number])[] = [
  ["flotilla_players_playing", "People who are playing now.", ({ playing }) => playing],
  ["flotilla_matches_running", "Matches that have begun and are not over.", ({ running }) => running],
  ["flotilla_matches_today", "Matches finished on this day in UTC.", ({ matches }) => matches],
  ["flotilla_new_players_today", "Players made on this day in UTC.", ({ newPlayers }) => newPlayers],
  ["flotilla_returning_players_today", "Earlier players who played on this day in UTC.", (day) => day.returningPlayers],
];

/** The labels are few and fixed, since paths or ids would grow without bound and reveal who plays. */
export type RequestKind = "shot" | "action" | "stream" | "asset" | "page" | "api";

export interface Metrics {
  /** Counts and times a request, from now until it is over. */
  watch(exchange: HttpBindings, kind: RequestKind): void;
  /** Returns the metrics in Prometheus's text format. */
  text(databaseUp: boolean, activity: Activity | undefined): Promise<string>;
}

export async function createMetrics(): Promise<Metrics> {
  // The library is loaded here, so that a server without metrics does not hold it in memory.
  const { Counter, Gauge, Histogram, Registry } = await import("prom-client");
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name, help, registers: [registry] });

  const requests = new Counter({
    ...named("flotilla_requests_total", "Requests that have ended."),
    labelNames: ["kind", "status"],
  });
  const durations = new Histogram({
    ...named("flotilla_request_seconds", "From a request to its whole answer."),
    labelNames: ["kind"],
    buckets: BUCKET_SECONDS,
  });
  const streams = new Gauge(named("flotilla_streams", "Streams open now."));
  const database = new Gauge(named("flotilla_database_up", "Whether the database answers."));
  const busy = new Counter(named("flotilla_busy_seconds_total", "Time that the event loop was not idle."));
  const counts = COUNTS.map(([name, help, count]) => [new Gauge(named(name, help)), count] as const);
  // The library's default metrics include these three, but also keep a timer running to sample the event loop.
  const cpu = new Counter(named("process_cpu_seconds_total", "User and system CPU time."));
  const memory = new Gauge(named("process_resident_memory_bytes", "Resident memory."));
  new Gauge(named("process_start_time_seconds", "When the process began.")).set(performance.timeOrigin / 1000);

  return {
    watch({ incoming, outgoing }, kind) {
      const start = performance.now();
      if (kind === "stream") streams.inc();
      whenOver(incoming, outgoing, () => {
        requests.inc({ kind, status: outgoing.headersSent ? outgoing.statusCode : GAVE_UP });
        if (kind === "stream") streams.dec();
        else durations.observe({ kind }, (performance.now() - start) / 1000);
      });
    },
    async text(databaseUp, activity) {
      const today = activity?.days.at(-1);
      if (activity && today) for (const [gauge, count] of counts) gauge.set(count({ ...activity, ...today }));
      const { user, system } = process.cpuUsage();
      database.set(Number(databaseUp));
      memory.set(process.memoryUsage.rss());
      // Node keeps these totals itself, and a counter can only be added to.
      cpu.reset();
      cpu.inc((user + system) / 1e6);
      busy.reset();
      busy.inc(performance.eventLoopUtilization().active / 1000);
      return asReleased(await registry.metrics());
    },
  };
}

/** Prometheus reads either form, but a script that matches lines relies on `le` coming last and on no blank lines. */
function asReleased(text: string): string {
  return text.replace(/\{(le="[^"]+"),([^}]+)\}/g, "{$2,$1}").replaceAll("\n\n", "\n");
}
