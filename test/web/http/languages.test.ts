import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { prose } from "../../support/event-stream.ts";
import { codeIn, startSiteWithMail } from "../../support/mail.ts";
import { battle } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const empty = useDatabase();
const asking = (languages: string) => ({ "Accept-Language": languages });
const languageOf = (page: Page) => page.attribute("html", "lang");

test("the browser's wishes are followed by weight, down to the nearest language that there is", async () => {
  const visitor = (await startSite(await empty())).visitor();
  const wishes = {
    "pt-BR,pt;q=0.9,en;q=0.8": "pt-BR",
    pt: "pt-BR",
    "pt-PT": "pt-BR",
    "zh-Hans-CN": "zh-Hans",
    "zh-CN,en;q=0.5": "zh-Hans",
    "es-419": "es",
    "DE-at": "de",
    "en;q=0.3, fr-CA ; q=0.8, de;q=0.5": "fr",
    "fr,de": "fr",
    "ja,ko;q=0.9,de;q=0.1": "de",
    "de;q=0,es;q=0.001": "es",
    "de;q=0": "en",
    "en-US,de;q=0.9": "en",
    "dee,est,fry": "en",
    "*": "en",
    "": "en",
    ";;,=q-,constructor,__proto__": "en",
  };
  for (const [wish, language] of Object.entries(wishes)) {
    expect(languageOf(await visitor.request("/no-connection", { headers: asking(wish) })), wish).toBe(language);
  }
  expect(visitor.cookie, "only the switch sets a cookie").toBe("");

  const home = await visitor.request("/", { headers: asking("es") });
  expect(home.headers.get("Vary")).toMatch(/Accept-Language.*Cookie/);
  expect(home.attribute("[property='og:description']", "content")).toMatch(/^Esconde cinco barcos/);
  const manifest = await visitor.request(home.attribute("[rel=manifest]", "href"));
  expect(JSON.parse(manifest.html)).toMatchObject({ lang: "es", description: expect.stringMatching(/^Esconde/) });
  expect((await visitor.request("/nowhere", { headers: asking("fr") })).text("h1")).toBe("Rien que le grand large");
  expect((await visitor.request(home.attribute("script", "src"))).headers.get("Vary")).toBe("Accept-Encoding");
});

test("the switch is a plain form that comes back to its page, outranks the browser, and makes no account", async () => {
  const visitor = (await startSite(await empty())).visitor();
  await visitor.open("/guide");
  const guide = await visitor.press("Deutsch");
  expect([guide.path, guide.text("h1"), guide.text("#languages [aria-current]")]).toEqual([
    "/guide",
    "So wird gespielt",
    "Deutsch",
  ]);
  expect(visitor.cookie).toBe("language=de");
  expect(languageOf(await visitor.request("/shop", { headers: asking("fr") }))).toBe("de");

  const unknown = await visitor.post("/language", { language: "tlh" });
  expect([unknown.status, languageOf(unknown)]).toEqual([400, "de"]);
  const { headers } = await visitor.post("/language", { language: "zh-Hans", back: "//elsewhere.example" });
  expect([headers.get("Location"), headers.get("Set-Cookie")]).toEqual([
    "/",
    expect.stringContaining("Max-Age=31536000"),
  ]);

  visitor.cookies.set("language", "tlh");
  expect(languageOf(await visitor.request("/", { headers: asking("fr") }))).toBe("fr");
});

test("two players and their spectators each follow one match in their own language, as do the live lists", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  await second.post("/language", { language: "de" });
  const shooter = await first.listen(path, asking("pt-BR"));
  const target = await second.listen(path);
  const [chinese, french] = await Promise.all(["zh-CN", "fr"].map((tag) => site.visitor().listen(path, asking(tag))));
  await shooter.next("Sua vez");
  for (const stream of [target, chinese, french]) await stream.next();

  const answer = await first.post(`${path}/shots`, { cell: "A1" }, { ...asking("pt-BR"), "HX-Request": "true" });
  expect(prose(answer.html)).toContain("Você acertou um navio em A1.");
  expect(await target.next("traf deinen Träger auf A1.")).toContain('aria-label="A1, Treffer"');
  await chinese.next("在 A1 命中一艘舰船。");
  await french.next("a touché un navire en A1.");
  await second.post(`${path}/shots`, { cell: "A1" });
  await shooter.next("acertou seu porta-aviões em A1.");

  await site.clock.advance(2);
  const lists = await Promise.all(["es", "de"].map((tag) => site.visitor().listen("/live", asking(tag))));
  await lists[0].next("1 batalla en curso.");
  await lists[1].next("1 Gefecht läuft.");
  await battle(site);
  await site.clock.advance(2);
  await lists[0].next("2 batallas en curso.");
  await lists[1].next("2 Gefechte laufen.");
});

test("mail is in the language of the request that caused it", async () => {
  const site = await startSiteWithMail(await empty());
  const visitor = site.visitor();
  await visitor.post("/language", { language: "zh-Hans" });
  await visitor.open("/account");
  await visitor.press("发送验证码", { email: "mei@example.com" });
  const mail = await site.mailbox.next();
  expect(mail.subject).toBe("你的 Flotilla 验证码");
  expect(mail.text).toContain("分钟内有效");
  expect(mail.html).toContain('<html lang="zh-Hans">');
  expect((await visitor.press("确认", { code: codeIn(mail) })).html).toContain("邮箱已绑定");
});

test("nobody takes a name that another reader's page gives to a bot, a deleted player or the reader", async () => {
  const visitor = (await startSite(await empty())).visitor();
  for (const name of ["大师机器人", "Gelöschter Spieler", "voce"]) {
    expect((await visitor.post("/account/name", { name })).message, name).toMatch(/could pass for/);
  }
  expect((await visitor.post("/account/name", { name: "大师兄" })).status).toBe(303);
});
