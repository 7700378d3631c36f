import type { JSX } from "hono/jsx/jsx-runtime";
import type { Activity, Day, Status } from "../../src/features/admin/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { Bars } from "../ui/bars.tsx";
import { DefinitionList } from "../ui/definition-list.tsx";
import { AdminFrame, When } from "./frame.tsx";

const GRAPHS: readonly (readonly [Exclude<keyof Day, "at">, string])[] = [
  ["matches", "Matches finished"],
  ["newPlayers", "New players"],
  ["returningPlayers", "Returning players"],
];

const FAILURES = {
  mail: "Mail that was not sent",
  backup: "Backups that failed",
  "no-room-for-backup": "Backups with no room",
};

export interface TestMail {
  readonly email: string;
  readonly sent: boolean;
  readonly answer: string;
}

interface OverviewProps {
  readonly page: PageContext;
  readonly activity: Activity;
  /** How many players have an open report. */
  readonly reported: number;
  readonly status: Status;
  readonly version: string;
  readonly warnings: readonly string[];
  readonly testMail: TestMail | undefined;
}

export function OverviewPage(props: OverviewProps): JSX.Element {
  const { page, activity, reported } = props;
  const figures = [
    ["Playing now", activity.playing],
    ["Matches running", activity.running],
    ["Players reported", reported],
  ];
  return (
    <AdminFrame page={page} title="Today">
      <section id="today" class="card">
        <DefinitionList classes="standing" entries={figures.map((figure) => figure.map(String))} />
        {reported > 0 && (
          <a class="button primary" href="/admin/reports">
            Read the reports
          </a>
        )}
      </section>
      <div class="columns">
        {GRAPHS.map(([field, title]) => (
          <Graph days={activity.days} field={field} title={title} />
        ))}
      </div>
      <Health {...props} />
    </AdminFrame>
  );
}

function Graph({
  days,
  field,
  title,
}: {
  days: readonly Day[];
  field: (typeof GRAPHS)[number][0];
  title: string;
}): JSX.Element {
  const counts = days.map((day) => day[field]);
  const bars = days.map((day) => ({
    count: day[field],
    title: `${new Date(day.at).toISOString().slice(0, 10)}: ${day[field]}`,
  }));
  return (
    <section class="card" data-count={field}>
      <header>
        <h2>{title}</h2>
        <b>{counts.at(-1)} today</b>
      </header>
      <Bars bars={bars} label={`By day, up to today: ${counts.join(", ")}`} />
      <p>
        The last {days.length} days, in UTC. The highest is {Math.max(...counts)}.
      </p>
    </section>
  );
}

function sizeOf(bytes: number): string {
  if (bytes === Infinity) return "unknown";
  return bytes < 2 ** 30 ? `${Math.round(bytes / 2 ** 20)} MB` : `${(bytes / 2 ** 30).toFixed(1)} GB`;
}

function Health({ status, version, warnings, testMail }: OverviewProps): JSX.Element {
  const { databaseBytes, freeBytes, lastBackupAt, failures, retrying } = status;
  const figures = [
    ["Version", version],
    ["Database", sizeOf(databaseBytes)],
    ["Free disk", sizeOf(freeBytes)],
  ];
  return (
    <section id="health" class="card">
      <h2>Health</h2>
      <DefinitionList classes="standing" entries={figures} />
      <p>Last backup: {lastBackupAt ? <When at={lastBackupAt} /> : "none yet"}</p>
      <ul id="failures">
        {failures.length + retrying.length === 0 && <li>No mail and no job has failed in the last two weeks.</li>}
        {failures.map(({ kind, count, lastAt }) => (
          <li>
            {FAILURES[kind]}: {count}, last at <When at={lastAt ?? 0} />
          </li>
        ))}
        {retrying.map(({ job, count }) => (
          <li>
            Jobs of <code>{job}</code> that failed and will be tried again: {count}
          </li>
        ))}
      </ul>
      {warnings.length > 0 && (
        <ul class="warnings" aria-label="Warnings">
          {warnings.map((warning) => (
            <li>{warning}</li>
          ))}
        </ul>
      )}
      <form method="post" action="/admin/test-mail" class="typed" novalidate>
        <label for="email">Your email address</label>
        <input id="email" type="email" name="email" value={testMail?.email} autocomplete="email" />
        <button type="submit" class="button">
          Send a test mail
        </button>
      </form>
      {testMail && (
        <p id="mail-answer" role={testMail.sent ? "status" : "alert"}>
          {testMail.sent ? "Handed over" : "Not sent"}: <samp>{testMail.answer}</samp>
        </p>
      )}
    </section>
  );
}
