import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import type { Rejected } from "../../../views/board/board-props.ts";
import { DEVELOPERS_PATH, DevelopersPage, STARTERS } from "../../../views/developers/page.tsx";
import { ReferencePage } from "../../../views/developers/reference-page.tsx";
import { explain } from "../../../views/messages/sentences.ts";
import type { AccountData } from "../../features/account-data/index.ts";
import { type Account, keyOf } from "../../features/accounts/index.ts";
import { type BotAccounts, MOST_BOTS } from "../../features/bot-accounts/index.ts";
import type { Names } from "../../features/names/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import { descriptionAt } from "../api/description.ts";
import type { Env, WebContext } from "../http/context.ts";
import { clearToken, readToken, writeToken } from "../http/cookies.ts";
import { checkboxField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, isNavigation, ProblemError } from "../http/responses.tsx";

const TOKEN_COOKIE_SECONDS = 60;

const nameForm = z.object({ name: textField });
const deleteForm = z.object({ confirmed: checkboxField });

interface Parts {
  readonly botAccounts: BotAccounts;
  readonly accountData: AccountData;
  readonly names: Names;
  readonly startersFolder: string;
}

export function developerRoutes(guard: Guards, { botAccounts, accountData, names, startersFolder }: Parts): Hono<Env> {
  const ownBots = async (c: WebContext): Promise<Account[]> => (c.var.player ? botAccounts.of(c.var.player.id) : []);

  const withOwnBot =
    (handle: (c: WebContext, bot: Account) => Promise<Response>) =>
    async (c: WebContext): Promise<Response> => {
      const bot = (await ownBots(c)).find(({ id }) => keyOf(id) === c.req.param("key"));
      if (bot) return handle(c, bot);
      // The page listed a bot that has been deleted since, and a fresh list shows that.
      if (isNavigation(c)) return goTo(c, DEVELOPERS_PATH);
      throw new ProblemError("no-such-player");
    };

  // A cookie carries the token over the redirect, so that it is in no address and a reload makes no second bot.
  function reveal(c: WebContext, token: string): Response {
    writeToken(c, "flotilla-bot", token, TOKEN_COOKIE_SECONDS);
    return goTo(c, DEVELOPERS_PATH);
  }

  async function revealed(c: WebContext): Promise<{ name: string; token: string } | undefined> {
    const token = readToken(c, "flotilla-bot");
    if (!token) return undefined;
    clearToken(c, "flotilla-bot");
    const bot = await botAccounts.withToken(token);
    return bot && bot.ownerId === c.var.player?.id ? { name: bot.ownName, token } : undefined;
  }

  async function show(c: WebContext, rejected?: Rejected): Promise<Response> {
    const bots = (await ownBots(c)).map(({ id, ownName }) => ({ key: keyOf(id), name: ownName }));
    return c.html(
      <DevelopersPage
        page={{ ...c.var.page, path: DEVELOPERS_PATH }}
        origin={c.var.origin}
        bots={bots}
        fresh={await revealed(c)}
        mayCreate={bots.length < MOST_BOTS}
        mayName={names.mayChoose}
        asksToDelete={bots.find(({ key }) => key === c.req.query("delete"))}
        rejected={rejected}
        ticket={ticketFor(c)}
      />,
      rejected ? 422 : 200,
    );
  }

  const routes = new Hono<Env>();
  for (const { file } of STARTERS) {
    routes.get(`${DEVELOPERS_PATH}/${file}`, guard.staticPage(), async (c) =>
      c.text(await readFile(join(startersFolder, file), "utf8")),
    );
  }
  return routes
    .get(DEVELOPERS_PATH, guard.page(), (c) => show(c))
    .get(`${DEVELOPERS_PATH}/api`, guard.page(), (c) => {
      const { info, paths, components } = descriptionAt(c.var.origin);
      return c.html(
        <ReferencePage page={c.var.page} introduction={info.description} paths={paths} schemas={components.schemas} />,
      );
    })
    .post(DEVELOPERS_PATH, guard.guestForm({ limit: "rooms" }), async (c) => {
      const { t } = c.var.page;
      const { name: text } = await readForm(c, nameForm);
      const name = names.mayChoose ? names.parse(text, "bot") : undefined;
      if (name && !name.ok) return show(c, { text, message: explain(t.account.refusals, name.refusal) });
      const token = await botAccounts.create((await requirePlayer(c)).id, name?.value);
      return token.ok
        ? reveal(c, token.value)
        : show(c, { text, message: explain(t.developers.refusals, token.refusal) });
    })
    .post(
      `${DEVELOPERS_PATH}/:key/token`,
      guard.playerForm({ whileSuspended: true }),
      withOwnBot(async (c, bot) => reveal(c, await botAccounts.replaceToken(bot.id))),
    )
    .post(
      `${DEVELOPERS_PATH}/:key/delete`,
      guard.playerForm({ whileSuspended: true }),
      withOwnBot(async (c, bot) => {
        if (!(await readForm(c, deleteForm)).confirmed) return goTo(c, `${DEVELOPERS_PATH}?delete=${keyOf(bot.id)}`);
        await accountData.erase(bot);
        return goTo(c, DEVELOPERS_PATH);
      }),
    );
}
