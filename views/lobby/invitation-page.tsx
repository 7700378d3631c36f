import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { NameError, NameField } from "../accounts/name-field.tsx";
import type { Rejected } from "../board/board-props.ts";
import { Face } from "../board/face.tsx";
import { RulesList } from "../board/rules-list.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { clockWords } from "../matches/clock-words.ts";
import { invitationDetail, invitationPreview } from "../matches/previews.ts";
import { faceOf } from "../matches/props.ts";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { Radar } from "../ui/radar.tsx";
import { CodeForm, Ticket } from "./forms.tsx";

interface InvitationProps {
  readonly page: PageContext;
  readonly room: OnlineView;
  readonly code: string;
  readonly ticket: string | undefined;
  readonly offersName: boolean;
  readonly rejected?: Rejected;
}

export function InvitationPage({ page, room, code, ticket, offersName, rejected }: InvitationProps): JSX.Element {
  const { t } = page;
  const preview = invitationPreview({ online: room, t });
  const { title } = preview;
  return (
    <Layout page={page} title={t.site.title(title)} preview={preview} scripts={["page.js", "harbour.js"]}>
      <main class="card scene alone">
        <Face
          id={faceOf(room.seats[0].identity)}
          flag={cosmeticsOf(room.seats[0].equippedIds, page.cosmeticUrls, t).flag}
        />
        <div>
          <h1 id="invitation-title" data-changing>
            {title}
          </h1>
          <p>{invitationDetail(room.match.rules, t)}</p>
          <form method="post" action={`/r/${code}/join`} class={offersName ? "typed" : undefined}>
            <Ticket ticket={ticket} />
            {offersName && <NameField label={t.friends.nameFirst} rejected={rejected} />}
            <button type="submit" class="button large primary">
              {t.lobby.join}
            </button>
            {offersName && <NameError rejected={rejected} />}
          </form>
          <RulesList rules={room.match.rules} clocks={clockWords(room, t)} t={t} />
        </div>
      </main>
    </Layout>
  );
}

export function NoRoomPage({ page, rejected }: { page: PageContext; rejected: Rejected }): JSX.Element {
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.lobby.noRoomTitle)}>
      <main class="card scene alone">
        <Radar still />
        <div>
          <h1>{t.lobby.noRoomTitle}</h1>
          <CodeForm t={t} rejected={rejected} />
          <a href="/">{t.site.backHome}</a>
        </div>
      </main>
    </Layout>
  );
}
