import type { IncomingMessage, RequestListener } from "node:http";
import { performance } from "node:perf_hooks";
import { whenOver } from "../http/when-over.ts";

const BUCKET_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

/** Few and fixed, since a path or an id as a label would grow without bound, and tell who plays. */
type Kind = "shot" | "action" | "stream" | "asset" | "page";

interface Tally {
  readonly statuses: Map<number, number>;
  /** For each bucket, the answers that took no longer. */
  readonly within: number[];
  count: number;
  seconds: number;
}

export interface Metrics {
  /** Counts and times what the handler answers. */
  watch(handler: RequestListener): RequestListener;
  /** In Prometheus's text format. */
  text(databaseUp: boolean): string;
}

export function createMetrics(): Metrics {
  const tallies = new Map<Kind, Tally>();
  let streams = 0;

  function record(kind: Kind, status: number, seconds: number): void {
    const tally = tallies.get(kind) ?? { statuses: new Map(), within: [], count: 0, seconds: 0 };
    tallies.set(kind, tally);
    tally.statuses.set(status, (tally.statuses.get(status) ?? 0) + 1);
    tally.count++;
    tally.seconds += seconds;
    for (const [index, most] of BUCKET_SECONDS.entries())
      tally.within[index] = (tally.within[index] ?? 0) + Number(seconds <= most);
  }

  return {
    watch: (handler) => (request, response) => {
      const kind = kindOf(request);
      const start = performance.now();
      if (kind === "stream") streams++;
      whenOver(request, response, () => {
        if (kind === "stream") streams--;
        record(kind, response.headersSent ? response.statusCode : GAVE_UP, (performance.now() - start) / 1000);
      });
      handler(request, response);
    },
    text(databaseUp) {
      const all = [...tallies];
      const timed = all.filter(([kind]) => kind !== "stream");
      return [
        family("flotilla_requests_total", "counter", "Requests that have ended.", all.flatMap(counts)),
        family("flotilla_request_seconds", "histogram", "From a request to its whole answer.", timed.flatMap(buckets)),
        family("flotilla_streams", "gauge", "Streams open now.", [` ${streams}`]),
        family("flotilla_database_up", "gauge", "Whether the database answers.", [` ${Number(databaseUp)}`]),
        ...ofProcess(),
      ].join("");
    },
  };
}

/** nginx's status for a client that left before its answer. */
const GAVE_UP = 499;

function kindOf({ method, url = "" }: IncomingMessage): Kind {
  if (method === "POST") return url.endsWith("/shots") ? "shot" : "action";
  if (url.startsWith("/assets/")) return "asset";
  return /^[^?]*\/events\/?(\?|$)/.test(url) ? "stream" : "page";
}

/** Each sample is what follows the name on its line. */
function family(name: string, type: string, help: string, samples: readonly string[]): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${samples.map((sample) => `${name}${sample}\n`).join("")}`;
}

function counts([kind, { statuses }]: [Kind, Tally]): string[] {
  return [...statuses].map(([status, count]) => `{kind="${kind}",status="${status}"} ${count}`);
}

function buckets([kind, { within, count, seconds }]: [Kind, Tally]): string[] {
  return [
    ...BUCKET_SECONDS.map((most, index) => `_bucket{kind="${kind}",le="${most}"} ${within[index]}`),
    `_bucket{kind="${kind}",le="+Inf"} ${count}`,
    `_sum{kind="${kind}"} ${seconds}`,
    `_count{kind="${kind}"} ${count}`,
  ];
}

function ofProcess(): string[] {
  const { user, system } = process.cpuUsage();
  const busy = performance.eventLoopUtilization().active / 1000;
  return [
    family("flotilla_busy_seconds_total", "counter", "Time that the event loop was not idle.", [` ${busy}`]),
    family("process_cpu_seconds_total", "counter", "User and system CPU time.", [` ${(user + system) / 1e6}`]),
    family("process_resident_memory_bytes", "gauge", "Resident memory.", [` ${process.memoryUsage.rss()}`]),
    family("process_start_time_seconds", "gauge", "When the process began.", [` ${performance.timeOrigin / 1000}`]),
  ];
}
