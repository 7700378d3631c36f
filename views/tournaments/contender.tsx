import type { JSX } from "hono/jsx/jsx-runtime";
import type { Contender } from "../../src/features/tournaments/index.ts";
import { Face } from "../board/face.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { faceOf, nameOf } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";

type Shown = Omit<Contender, "number">;

export function contenderName({ identity }: Shown, t: Messages): string {
  return identity ? nameOf(identity, t) : t.tournaments.removedPlayer;
}

export function ContenderFace({ of, page: { t, cosmeticUrls } }: { of: Shown; page: PageContext }): JSX.Element {
  return <Face id={faceOf(of.identity)} flag={cosmeticsOf(of.equippedIds, cosmeticUrls, t).flag} />;
}
