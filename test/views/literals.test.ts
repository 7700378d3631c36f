import { expect, test } from "vitest";
import { finishHtml, literal } from "../../views/ui/literals.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET, shipCells, WATER } from "../support/fleets.ts";
import { fireAll, sendChallenge } from "../support/hunts.ts";
import { startSiteWithMail } from "../support/mail.ts";
import { cast, seatTogether } from "../support/rated.ts";
import { openRoom, volley } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import { Page } from "../support/visitor.ts";

const empty = useDatabase();

const HEBREW = "שלום 7!";
const LATIN = "Émile Zed";
const MARKS = /[\u2068\u2069]/;
const asPage = (html: string) => new Page("", 200, new Headers(), html);

/** Fails on a name or a cell that a translator may touch, or a right-to-left name that plain text leaves loose. */
function expectLiterals({ document, html, path }: Page) {
  expect(html, `${path} names somebody`).toMatch(new RegExp(`${HEBREW}|${LATIN}`));
  const plainTexts: string[] = [];
  for (const element of document.querySelectorAll("*")) {
    const own = [...element.childNodes].map((node) => (node.nodeType === 3 ? node.textContent : " ")).join("");
    if (element.matches("title")) plainTexts.push(own);
    else if (!element.closest("[translate=no]"))
      expect.soft(own, path).not.toMatch(new RegExp(`${HEBREW}|${LATIN}|\\b[A-J]\\d0?\\b`));
    else if (own.includes(HEBREW)) expect.soft(element.tagName, path).toBe("BDI");
    plainTexts.push(...[...element.attributes].filter(({ name }) => name !== "value").map(({ value }) => value));
  }
  for (const text of plainTexts) {
    const rest = text.replaceAll(`\u2068${HEBREW}\u2069`, "");
    expect.soft(rest, path).not.toContain(HEBREW);
    expect.soft(rest, path).not.toMatch(MARKS);
  }
}

test("names and cells are literal on every page and in every update of a match, and bare in the downloads", async () => {
  const site = await startSite(await empty());
  const [one, other] = await cast(site, HEBREW, LATIN);
  const stranger = site.visitor();
  const path = await seatTogether(one, other);
  expectLiterals(await other.open(path));
  for (const player of [one, other]) {
    await player.post(`${path}/fleet`, { fleet: FLEET });
    await player.post(`${path}/ready`);
  }
  const [first, second] = (await one.open(path)).turn === "you" ? [one, other] : [other, one];
  const stream = await stranger.listen(path);
  expectLiterals(asPage(await stream.next("stage")));
  await volley({ first, second, path }, ["A1"], [WATER[0]]);
  expectLiterals(asPage(await stream.next("log")));
  await one.post(`${path}/talk`, { phrase: "ahoy" });
  for (const viewer of [other, stranger])
    for (const page of [path, "/", "/live"]) expectLiterals(await viewer.open(page));

  await volley({ first, second, path }, shipCells().slice(1), WATER.slice(1, 16));
  for (const page of [path, `${path}/replay?shot=3`, `${path}/review?shot=3`])
    expectLiterals(await stranger.open(page));
  const profile = (await other.open("/matches")).attribute("#own-list .about a", "href");
  for (const page of ["/matches", "/account", profile]) expectLiterals(await other.open(page));
  expectLiterals(await one.open("/account?ask=delete"));

  for (const download of [await one.open(`${path}/record`), await one.open("/account/data")]) {
    expect(download.html).toContain(HEBREW);
    expect(download.html).not.toMatch(MARKS);
  }
});

test("so they are in an invitation, with its code, and in a challenge", async () => {
  const site = await startSite(await empty());
  const [sender, hunter] = await cast(site, HEBREW, LATIN);
  const { host, link } = await openRoom({ visitor: () => sender });
  expect([".code", "#invitation"].map((part) => host.page.attribute(part, "translate"))).toEqual(["no", "no"]);
  expectLiterals(await site.visitor().open(link));
  const challenge = await sendChallenge(sender);
  expectLiterals(await hunter.open(challenge));
  await fireAll(hunter, `${challenge}/shots`);
  expectLiterals(await sender.open(challenge));
});

test("so they are in mail", async () => {
  const site = await startSiteWithMail(await empty());
  await site.linked(HEBREW, "one@example.com");
  const [mail] = site.mailbox.mails;
  expect(mail.text).toContain(`\u2068${HEBREW}\u2069`);
  expectLiterals(asPage(mail.html));
});

test("French still elides before a name", async () => {
  const site = await startSite(await empty());
  const [sender, hunter] = await cast(site, LATIN, HEBREW);
  await hunter.post("/language", { language: "fr" });
  expect((await hunter.open(await sendChallenge(sender))).text("title")).toContain(`d’${LATIN}`);
});

test("a name cannot end its own isolate, or turn the text after it", () => {
  expect(finishHtml(`<p>${literal("a\u2069\u202eb")} won</p>`)).toBe(
    '<p><span><bdi translate="no">ab</bdi> won</span></p>',
  );
});
