import type { Status } from "../../features/admin/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { DAY_MS } from "../../platform/time.ts";

const LITTLE_ROOM_BYTES = 500 * 1024 * 1024;

interface Facts {
  readonly settings: Settings;
  readonly status: Status;
  /** Whether the operator's own request came through a proxy. */
  readonly isForwarded: boolean;
  readonly now: number;
}

/** What the operator should change, the most urgent first. */
export function warningsFor({ settings, status, isForwarded, now }: Facts): string[] {
  const { trustProxy, publicUrl, smtpUrl, contact, rateLimits, metrics, metricsToken, names, backups } = settings;
  const backupDays = backups > 0 ? 2 : 8;
  const warnings: [unknown, string][] = [
    [status.freeBytes < LITTLE_ROOM_BYTES, "The disk has under 500 MB free. Make room before the game has to stop."],
    [
      (status.lastBackupAt ?? 0) < now - backupDays * DAY_MS,
      `No backup has been made here in the last ${backupDays} days. Run flotilla backup FILE, or in a clone, npm start -- backup FILE.`,
    ],
    [status.failures.length + status.retrying.length > 0, "Some mail or background work has failed. The log says why."],
    [
      isForwarded && !trustProxy,
      "You came through a proxy, but TRUST_PROXY is off, so all players count as one for the limits. Set TRUST_PROXY=on.",
    ],
    [
      !isForwarded && trustProxy,
      "TRUST_PROXY is on, but you came through no proxy. If others can too, they can get round the limits.",
    ],
    [!rateLimits, "RATE_LIMITS is off, so nothing slows a flood or a guess at your token."],
    [
      !publicUrl?.startsWith("https:"),
      "PUBLIC_URL is not an https address. Set it before you open the site to the internet.",
    ],
    [metrics && !metricsToken, "Anyone can read /metrics. Set METRICS_TOKEN."],
    [!smtpUrl, "SMTP_URL is not set, so codes that recover an account are only written to the outbox."],
    [!contact, "CONTACT is not set, so the privacy page cannot say how to reach you."],
    [names === "any", "NAMES is any, so no name is filtered."],
  ];
  return warnings.flatMap(([applies, warning]) => (applies ? warning : []));
}
