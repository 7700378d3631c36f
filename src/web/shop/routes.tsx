import { Hono } from "hono";
import { z } from "zod";
import { explain } from "../../../views/messages/sentences.ts";
import { HistoryPage, ShopPage, shopUpdate } from "../../../views/shop/page.tsx";
import type { Accounts } from "../../features/accounts/index.ts";
import type { Shop, ShopRefusal } from "../../features/shop/index.ts";
import { CATALOGUE, type Cosmetic, cosmeticById } from "../../features/shop/index.ts";
import type { Wallet } from "../../features/wallet/index.ts";
import { requirePlayer, usePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { indexField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, isHtmx, ProblemError } from "../http/responses.tsx";
import { previewAfter } from "./preview.ts";

const HISTORY_PAGE = 50;

const checkInForm = z.object({ zone: textField });
const itemForm = z.object({ item: textField });

interface Showing {
  readonly trying?: Cosmetic;
  readonly shots?: string;
  readonly refusal?: ShopRefusal;
}

interface Parts {
  readonly wallet: Wallet;
  readonly shop: Shop;
  readonly accounts: Accounts;
}

export function shopRoutes(guard: Guards, { wallet, shop, accounts }: Parts): Hono<Env> {
  async function show(c: WebContext, { trying, shots = "", refusal }: Showing): Promise<Response> {
    const { player } = c.var;
    // The guard has already read the balance for a whole page, but a POST may have changed it since.
    const read = c.req.method === "GET" ? c.var.page.balance : undefined;
    const [balance, owned] = await Promise.all([read ?? wallet.balance(player), shop.owned(player?.id)]);
    const page = { ...c.var.page, balance, path: "/shop" };
    const refused = refusal && { item: trying?.id, message: explain(page.t.shop.refusals, refusal) };
    const equippedIds = player?.equippedIds ?? {};
    const props = {
      page,
      catalogue: CATALOGUE,
      balance,
      owned,
      equippedIds,
      trying,
      preview: previewAfter(shots),
      atRisk: player?.email === null && (balance.coins > 0 || owned.length > 0),
      ticket: ticketFor(c),
      refused,
    };
    return c.html(isHtmx(c) ? shopUpdate(props) : <ShopPage {...props} />, refusal ? 409 : 200);
  }

  /** Responds to a form with the shop's current state. Without scripts, it redirects to `place`. */
  async function respond(
    c: WebContext,
    playerId: string | undefined,
    showing: Showing,
    place: string,
  ): Promise<Response> {
    if (!showing.refusal && !isHtmx(c)) return goTo(c, place);
    const changed = playerId === undefined ? undefined : await accounts.withId(playerId);
    if (changed) usePlayer(c, changed);
    return show(c, showing);
  }

  function onItem(
    act: (playerId: string | undefined, cosmetic: Cosmetic) => Promise<ShopRefusal | undefined>,
    keepsOn: boolean,
  ) {
    return async (c: WebContext): Promise<Response> => {
      const cosmetic = cosmeticById((await readForm(c, itemForm)).item);
      if (!cosmetic) throw new ProblemError("no-such-item");
      const playerId = c.var.player?.id;
      const refusal = await act(playerId, cosmetic);
      const place = `/shop${keepsOn ? `?try=${cosmetic.id}` : ""}#item-${cosmetic.id}`;
      return respond(c, playerId, { trying: keepsOn || refusal ? cosmetic : undefined, refusal }, place);
    };
  }

  return new Hono<Env>()
    .get("/shop", guard.page(), (c) => {
      const { try: tried, trying, shots = "", cell = "" } = c.req.query();
      return show(c, { trying: cosmeticById(tried ?? trying), shots: `${shots} ${cell}` });
    })
    .get("/shop/history", guard.page(), async (c) => {
      const { player, page } = c.var;
      const before = indexField.parse(c.req.query("before"));
      const entries = player
        ? await wallet.history(player.id, HISTORY_PAGE, before && before > 1 ? before : undefined)
        : [];
      return c.html(<HistoryPage page={page} entries={entries} zone={player?.zone ?? "UTC"} />);
    })
    .post("/shop/check-in", guard.guestForm(), async (c) => {
      const { zone } = await readForm(c, checkInForm);
      const player = await requirePlayer(c);
      const entry = await wallet.checkIn(player, zone);
      return respond(c, player.id, entry.ok ? {} : { refusal: entry.refusal }, "/shop");
    })
    .post("/shop/buy", guard.form(), onItem(shop.buy, true))
    .post("/shop/equip", guard.form(), onItem(shop.equip, false))
    .post("/shop/unequip", guard.form(), onItem(shop.unequip, false));
}
