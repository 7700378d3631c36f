import type { JSX } from "hono/jsx/jsx-runtime";
import { isLoopback } from "../ui/loopback.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { Action } from "./action.tsx";
import { tournamentPath } from "./paths.ts";
import type { TournamentProps } from "./props.ts";

export function HostCard({ page, view, extraMinutes }: TournamentProps & { extraMinutes: number }): JSX.Element {
  const { t } = page;
  const { host } = t.tournaments;
  const { code, phase, paused, locked, allowsBreaks, minutes, hostKey } = view;
  const [origin, path] = [page.origin?.() ?? "", tournamentPath(code)];
  const hostPath = `${path}/host/${hostKey}`;
  const hasDoor = phase === "open" || allowsBreaks;
  return (
    <section id="hosting" class="card">
      <h2>{host.title}</h2>
      {hasDoor && (
        <div class="way-in">
          <QrCode text={origin + path} label={t.lobby.qrCode} />
          <p>
            <b translate="no">{code}</b>{" "}
            <a href={path} translate="no">
              {origin + path}
            </a>
          </p>
        </div>
      )}
      {isLoopback(origin) && phase === "open" && <small>{t.lobby.localOnly}</small>}
      <div class="row">
        {phase === "open" && <Action path={`${path}/start`} label={host.start} classes="button large primary" />}
        <a class="button" href={`${path}/screen`} target="_blank" rel="noopener">
          {host.screen}
        </a>
        {phase === "running" && (
          <Action path={`${path}/${paused ? "resume" : "pause"}`} label={paused ? host.resume : host.pause} />
        )}
        {phase === "running" && allowsBreaks && (
          <Action path={`${path}/add-time`} label={host.addTime(extraMinutes)}>
            <input type="hidden" name="minutes" value={minutes} />
          </Action>
        )}
        {hasDoor && <Action path={`${path}/${locked ? "unlock" : "lock"}`} label={locked ? host.unlock : host.lock} />}
        <Action path={`${path}/end`} label={host.end} />
      </div>
      {paused && <p>{host.pauseDetail}</p>}
      <details class="options">
        <summary>{host.move}</summary>
        <div class="way-in">
          <QrCode text={origin + hostPath} label={host.move} />
          <p>
            {host.moveDetail}{" "}
            <a id="host-link" href={hostPath} translate="no">
              {origin + hostPath}
            </a>
          </p>
        </div>
      </details>
    </section>
  );
}
