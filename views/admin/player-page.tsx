import type { JSX } from "hono/jsx/jsx-runtime";
import type { PastMatch } from "../../src/features/lists/index.ts";
import type { Rank } from "../../src/features/ratings/index.ts";
import type { Report, Signs } from "../../src/features/reports/index.ts";
import type { Sanction } from "../../src/features/sanctions/index.ts";
import type { PageContext } from "../layout/page-context.ts";
import { matchPath, nameOf } from "../matches/props.ts";
import { profilePath } from "../ratings/paths.ts";
import { CloseButton, Dialog } from "../ui/dialog.tsx";
import { literal } from "../ui/literals.ts";
import { ReportList, SignList } from "./evidence.tsx";
import { AdminFrame, When } from "./frame.tsx";
import { playerPath } from "./paths.ts";

const ACTIONS = [
  ["reset-name", "Reset name", "Gives a generated name, in tournaments too. Those that they host go by their codes."],
  ["suspend", "Suspend", "Ends their running matches as losses, and keeps them from playing."],
  [
    "take-off-ladder",
    "Take off the ladder",
    "Gives opponents back the points that they lost. Later matches are unrated.",
  ],
  ["delete", "Delete", "Erases the account. This one cannot be undone."],
] as const;

const SANCTIONS = { name: "Name reset", suspension: "Suspended", ladder: "Off the ladder" };

/** What the operator typed, when the page comes back to ask or to refuse. */
export interface Draft {
  readonly reason: string;
  readonly days?: string;
  readonly refusal?: string;
  readonly asksToDelete?: boolean;
}

interface PlayerProps {
  readonly page: PageContext;
  readonly player: {
    readonly key: string;
    readonly name: string;
    readonly ownName: string;
    readonly hasAddress: boolean;
    readonly ownerKey: string | null;
  };
  readonly rank: Rank;
  readonly reports: readonly Report[];
  readonly signs: Signs;
  readonly sanctions: readonly Sanction[];
  readonly matches: readonly PastMatch[];
  readonly now: number;
  readonly draft: Draft | undefined;
  readonly done: boolean;
  /** Whether a reset has just found no chosen name to replace. */
  readonly keptName: boolean;
}

export function PlayerPage(props: PlayerProps): JSX.Element {
  const { page, player, rank, reports, signs, sanctions, draft, done, keptName } = props;
  const outcome = keptName ? "The name is a generated one, so it stays. Its reports are closed." : undefined;
  const { key, name, ownName, hasAddress, ownerKey } = player;
  return (
    <AdminFrame page={page} title={literal(ownName)} done={done} outcome={outcome}>
      <p>
        Id <code>{key}</code> · rating {rank.rating} · {hasAddress ? "has" : "no"} email address ·{" "}
        {name !== ownName && `shown as ${literal(name)} · `}
        <a href={profilePath(key)}>Profile</a> {ownerKey && <a href={playerPath(ownerKey)}>The owner of this bot</a>}
      </p>
      {sanctions.length > 0 && <SanctionList {...props} />}
      <div class="columns" data-reloads>
        <Actions {...props} />
        <section class="card">
          <h2>Reports and signs</h2>
          <ReportList reports={reports} />
          <SignList signs={signs} />
          {Object.values(signs).some(({ stands }) => stands) && (
            <p>A sign is a reason to look, not proof. An honest player can show any of them.</p>
          )}
        </section>
      </div>
      <MatchList {...props} />
      {draft?.asksToDelete && (
        <Dialog name="delete" title={`Delete ${literal(ownName)}?`} open>
          <p>
            The account goes for good, with its coins, rating and history. To refund its opponents, take it off the
            ladder first.
          </p>
          <p>They will be told: {literal(draft.reason)}</p>
          <div class="row">
            <CloseButton page={playerPath(key)} autofocus>
              Keep it
            </CloseButton>
            <form method="post" action={playerPath(key)}>
              <input type="hidden" name="reason" value={draft.reason} />
              <input type="hidden" name="action" value="delete" />
              <button type="submit" name="confirmed" value="1" class="button primary">
                Delete for good
              </button>
            </form>
          </div>
        </Dialog>
      )}
    </AdminFrame>
  );
}

function Actions({ player, draft }: PlayerProps): JSX.Element {
  return (
    <form method="post" action={playerPath(player.key)} class="card actions">
      <h2>Act</h2>
      {/* Enter presses a form's first button. This one is disabled, so that Enter in a field does nothing. */}
      <button type="submit" disabled hidden />
      {draft?.refusal && <p role="alert">{draft.refusal}</p>}
      <label class="field">
        The reason, which the player is shown
        <input type="text" name="reason" value={draft?.reason} required />
      </label>
      <label class="field">
        Days that a suspension lasts
        <input type="number" name="days" value={draft?.days ?? "7"} min={1} />
      </label>
      {ACTIONS.map(([action, label, detail]) => (
        <div>
          <button type="submit" name="action" value={action} class="button">
            {label}
          </button>
          <small>{detail}</small>
        </div>
      ))}
    </form>
  );
}

function SanctionList({ player, sanctions, now }: PlayerProps): JSX.Element {
  return (
    <section id="sanctions" class="card">
      <h2>What was done</h2>
      <ul class="rows">
        {sanctions.map(({ number, kind, reason, at, until, reset, undone }) => (
          <li>
            <span>
              <b>{SANCTIONS[kind]}</b> {reset && `from ${literal(reset.name)} `}
              {until && (
                <>
                  until <When at={until} />{" "}
                </>
              )}
              · {literal(reason)} {undone && "(undone)"}
            </span>
            <When at={at} />
            {!undone && (until === null || until > now) && (
              <form method="post" action={`${playerPath(player.key)}/undo`}>
                <button type="submit" name="number" value={number} class="button">
                  Undo
                </button>
              </form>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function MatchList({ page: { t }, matches }: PlayerProps): JSX.Element {
  return (
    <section class="card">
      <h2>Latest matches, as the player sees them</h2>
      <ul class="rows">
        {matches.length === 0 && <li>None yet.</li>}
        {matches.map(({ id, opponent, won, reason, shots, endedAt }) => (
          <li>
            <span>
              <a href={`${matchPath(id)}/review`}>v {nameOf(opponent, t)}</a> ·{" "}
              {t.lists.results[won === null ? "none" : won ? "won" : "lost"]} · {t.lists.reason(reason, won === true)} ·{" "}
              {t.lists.shots(shots)}
            </span>
            <When at={endedAt} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function NoPlayerPage({ page }: { page: PageContext }): JSX.Element {
  return (
    <AdminFrame page={page} title="No such player">
      <p>If they had an account, it has been deleted. The log shows whether you did that.</p>
    </AdminFrame>
  );
}
