import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import PostalMime from "postal-mime";
import { describe, expect, test } from "vitest";
import { mailedCodes, players } from "../../../src/features/accounts/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { codeIn, startMailbox, startSiteWithMail } from "../../support/mail.ts";
import { nameOf } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const ADDRESS = "mate@example.org";
const otherThan = (code: string, by = 1) => String((Number(code) + by) % 1e8).padStart(8, "0");
const whoIs = async (visitor: Visitor) => {
  await visitor.open("/");
  return nameOf(visitor);
};

async function guestWithCoins(site: { visitor(): Visitor }) {
  const guest = site.visitor();
  await guest.open("/shop");
  await guest.press("Check in");
  return guest;
}

onBothDatabases((empty) => {
  async function start(options = {}) {
    const site = await startSiteWithMail(await empty(), options);
    return { site, owner: await site.linked("Old Hand", ADDRESS), phone: site.visitor() };
  }

  describe("a mailed code", () => {
    test("signs another browser in with a new token, however the address and the code are typed", async () => {
      const { site, owner, phone } = await start();
      const code = await site.askCode(phone, "/recover", "  Mate@EXAMPLE.org ");
      const page = await phone.press("Confirm", {
        code: ` ${code.slice(0, 4)}–${code.slice(4).replace(/\d/g, (digit) => "０１２３４５６７８９"[digit])}\n`,
      });
      expect([page.text(".done"), nameOf(phone)]).toEqual(["Welcome back. This browser is signed in.", "Old Hand"]);
      expect(phone.cookies.get("flotilla")).not.toBe(owner.cookies.get("flotilla"));
      expect(await whoIs(owner)).toBe("Old Hand");
    });

    test("comes in plain text and HTML, keeps a name as text, and links only to PUBLIC_URL", async () => {
      const env = { PUBLIC_URL: "http://flotilla.example", MAIL_FROM: "Harbour <harbour@flotilla.example>" };
      const site = await startSiteWithMail(await empty(), { env });
      await site.linked("<i>Gull</i>", ADDRESS);
      const [mail] = site.mailbox.mails;
      expect(mail).toMatchObject({
        recipients: [ADDRESS],
        from: { name: "Harbour", address: "harbour@flotilla.example" },
      });
      expect(mail.html).toContain(codeIn(mail));
      expect(mail.html).toContain("&lt;i&gt;Gull");
      expect(mail.text.match(/https?:\S+/g)).toEqual(["http://flotilla.example/account"]);
    });

    test("still works after a mail scanner has opened the link", async () => {
      const { site, phone } = await start({ env: { PUBLIC_URL: "http://flotilla.example" } });
      const code = await site.askCode(phone, "/recover", ADDRESS);
      const { pathname } = new URL(/http:\S+/.exec(site.mailbox.mails.at(-1).text)[0]);
      for (const opener of [site.visitor(), phone]) await opener.open(pathname);
      await phone.press("Confirm", { code });
      expect(nameOf(phone)).toBe("Old Hand");
    });

    test("that is wrong or mistyped is handed back, and the right one still works", async () => {
      const { site, phone } = await start();
      const code = await site.askCode(phone, "/recover", ADDRESS);
      expect(await phone.press("Confirm", { code: "123" })).toMatchObject({
        status: 422,
        message: "The code is the 8 digits in the mail.",
      });
      expect(await phone.press("Confirm", { code: otherThan(code) })).toMatchObject({
        status: 422,
        message: expect.stringContaining("isn’t the code"),
      });
      expect(phone.page.attribute("#code", "value")).toBe(otherThan(code));
      await phone.press("Confirm", { code });
      expect(nameOf(phone)).toBe("Old Hand");
    });

    test.each([
      [599, "Old Hand"],
      [600, "Account"],
    ])("typed after %d s leaves the browser as: %s", async (seconds, name) => {
      const { site, phone } = await start();
      const code = await site.askCode(phone, "/recover", ADDRESS);
      site.clock.skip(seconds);
      await phone.press("Confirm", { code });
      expect(nameOf(phone)).toBe(name);
    });

    test("works once, even when sent several times at once with the same cookie", async () => {
      const { site, phone } = await start();
      const code = await site.askCode(phone, "/recover", ADDRESS);
      const copies = [1, 2, 3, 4].map(() => site.visitor());
      for (const copy of copies) copy.cookies.set("flotilla-code", phone.cookies.get("flotilla-code"));
      await Promise.all(copies.map((copy) => copy.post("/recover/confirm", { code })));
      expect(copies.filter((copy) => copy.cookies.has("flotilla"))).toHaveLength(1);
      expect((await phone.press("Confirm", { code })).message).toContain("has expired, or has been used up");
    });

    test("works only for the request that asked for it", async () => {
      const { site, phone } = await start();
      const code = await site.askCode(phone, "/recover", ADDRESS);
      const other = site.visitor();
      await other.post("/recover/confirm", { code });
      await site.askCode(other, "/recover", ADDRESS);
      await other.press("Confirm", { code });
      await other.post("/recover/switch");
      expect(await whoIs(other)).toBe("Account");
    });

    test("is not stored", async () => {
      const { site, phone } = await start();
      const code = await site.askCode(phone, "/recover", ADDRESS);
      const stored = JSON.stringify(await site.db.select().from(mailedCodes));
      for (const secret of [code, phone.cookies.get("flotilla-code")])
        expect(stored + site.logged).not.toContain(secret);
    });

    test("allows an address ten tries an hour, over any number of codes", async () => {
      const { site, phone } = await start();
      const statuses = [];
      for (const _ of [1, 2]) {
        const code = await site.askCode(phone, "/recover", ADDRESS);
        for (const by of [1, 2, 3, 4, 5])
          statuses.push((await phone.press("Confirm", { code: otherThan(code, by) })).status);
      }
      // Linking the address took the first.
      expect(statuses).toEqual([...new Array(9).fill(422), 429]);
      expect((await phone.press("Confirm", { code: codeIn(site.mailbox.mails.at(-1)) })).message).toContain(
        "in 60 minutes",
      );
    });

    test("is used up by ten guesses even with rate limits off", async () => {
      const { site, phone } = await start({ env: { RATE_LIMITS: "off" } });
      const code = await site.askCode(phone, "/recover", ADDRESS);
      await Promise.all(
        Array.from({ length: 12 }, (_, by) => phone.post("/recover/confirm", { code: otherThan(code, by + 1) })),
      );
      await phone.post("/recover/confirm", { code });
      expect(await whoIs(phone)).toBe("Account");
    });
  });

  test("a known and an unknown address are answered alike, and only the known one is mailed", async () => {
    const { site } = await start();
    const answers = [];
    for (const email of [ADDRESS, "none@example.org"]) {
      const visitor = site.visitor();
      const pages = [
        await visitor.post("/recover/code", { email }),
        await visitor.request("/recover"),
        await visitor.post("/recover/confirm", { code: "00000000" }),
      ];
      answers.push(
        pages.map(({ status, headers, html }) => [
          status,
          [...headers.keys()],
          headers.get("Location"),
          html.replaceAll(email, ""),
        ]),
      );
    }
    expect(answers[1]).toEqual(answers[0]);
    await site.services().mailer.settled();
    expect(site.mailbox.mails.flatMap((mail) => mail.recipients)).toEqual([ADDRESS, ADDRESS]);
  });

  describe("nothing is lost by surprise", () => {
    test("recovering over a guest with something to lose says what, and asks", async () => {
      const { site } = await start();
      const guest = await guestWithCoins(site);
      const name = nameOf(guest);
      const asked = await site.prove(guest, "/recover", ADDRESS);
      expect(asked.text(".question b")).toBe(
        `This browser’s guest, ${name}, would be left behind for good, with its name and 10 coins.`,
      );
      await guest.press(`Stay as ${name}`);
      await guest.post("/recover/switch");
      expect(await whoIs(guest)).toBe(name);

      await site.prove(guest, "/recover", ADDRESS);
      await guest.press("Switch account");
      expect(nameOf(guest)).toBe("Old Hand");
    });

    test("an old question switches to no account but the one that it named", async () => {
      const { site } = await start();
      await site.linked("Other Hand", "other@example.org");
      const guest = await guestWithCoins(site);
      const old = await site.prove(guest, "/recover", ADDRESS);
      await guest.press(`Stay as ${nameOf(guest)}`);
      const latest = await site.prove(guest, "/recover", "other@example.org");
      expect((await guest.press("Switch account", {}, old)).text(".question h2")).toBe("Switch to Other Hand?");
      for (const _ of [1, 2])
        expect((await guest.press("Switch account", {}, latest)).path).toBe("/account?done=recovered");
      expect(nameOf(guest)).toBe("Other Hand");
    });

    test("a guest is not lost with the answer to Switch account", async () => {
      const { site } = await start();
      const guest = await guestWithCoins(site);
      await site.prove(guest, "/recover", ADDRESS);
      const cancelled = site.visitor();
      for (const [name, value] of guest.cookies) cancelled.cookies.set(name, value);
      expect((await cancelled.post("/recover/switch")).headers.get("Location")).toBe("/account?done=recovered");
      expect((await guest.open("/")).coins).toBe(10);
    });

    test("recovering over a guest with nothing does not ask", async () => {
      const { site, phone } = await start();
      await phone.post("/quick");
      await site.prove(phone, "/recover", ADDRESS);
      expect(nameOf(phone)).toBe("Old Hand");
    });

    test("linking another account's address says nothing until the code is proved, and then offers to switch", async () => {
      const { site, owner } = await start();
      const guest = await guestWithCoins(site);
      const code = await site.askCode(guest, "/account", ADDRESS);
      expect(guest.page.html).not.toContain("Old Hand");
      await guest.post("/account/switch");
      expect((await guest.press("Confirm", { code })).text(".question h2")).toBe("Switch to Old Hand?");
      await guest.press("Switch account");
      expect([nameOf(guest), await whoIs(owner)]).toEqual(["Old Hand", "Old Hand"]);
    });

    test("a changed address is told so, and recovers nothing any more", async () => {
      const { site, owner, phone } = await start();
      const earlier = await site.askCode(phone, "/recover", ADDRESS);
      await site.prove(owner, "/account", "new@example.org");
      expect(await site.mailbox.next()).toMatchObject({
        recipients: [ADDRESS],
        text: expect.stringContaining("Old Hand now has another address"),
      });
      await phone.press("Confirm", { code: earlier });
      expect(await whoIs(phone)).toBe("Account");
      await site.prove(phone, "/recover", "new@example.org");
      expect(nameOf(phone)).toBe("Old Hand");
    });

    test("removing an address asks first, and tells it", async () => {
      const { site, owner } = await start();
      expect((await owner.press("Remove address")).text("dialog[open] h2")).toBe("Remove your address?");
      expect((await owner.press("Remove address")).html).not.toContain(ADDRESS);
      expect((await site.mailbox.next()).text).toContain("was removed from the player Old Hand");
    });
  });

  describe("sending", () => {
    test("is limited per address, across processes and alike for unknown ones", async () => {
      const database = await empty();
      const sites = [await startSite(database), await startSite(database)];
      const pages = [];
      for (let ask = 0; ask < 6; ask++)
        pages.push(
          await sites[ask % 2].visitor().post("/recover/code", { email: ask % 3 ? ADDRESS : ADDRESS.toUpperCase() }),
        );
      expect(pages.map((page) => page.status)).toEqual([303, 303, 303, 303, 303, 429]);
      expect([pages[5].message, pages[5].headers.get("Retry-After")]).toEqual([
        expect.stringContaining("Try again in 60 minutes"),
        "3600",
      ]);
    });

    test("is limited per client, whose own claims of an address count for nothing", async () => {
      const site = await startSite(await empty(), { env: { TRUST_PROXY: "on" } });
      const ask = async (number: number, client: string) =>
        (
          await site
            .visitor()
            .post(
              "/recover/code",
              { email: `${number}@example.org` },
              { "X-Forwarded-For": `192.0.2.${number}, ${client}` },
            )
        ).status;
      for (let number = 1; number <= 120; number++) expect(await ask(number, `2001:db8::${number}`)).toBe(303);
      expect([await ask(121, "2001:db8:0:0:1::1"), await ask(121, "2001:db8:0:1::1")]).toEqual([429, 303]);
    });

    test("is not limited with RATE_LIMITS=off", async () => {
      const site = await startSite(await empty(), { env: { RATE_LIMITS: "off" } });
      for (let ask = 0; ask < 7; ask++)
        expect((await site.visitor().post("/recover/code", { email: ADDRESS })).status).toBe(303);
    });

    test("to a mail server that never answers holds the page for a moment, and is taken back when it fails", async () => {
      const silent = createServer();
      await once(silent.listen(0, "127.0.0.1"), "listening");
      const connected = once(silent, "connection") as Promise<Socket[]>;
      const site = await startSite(await empty(), {
        env: { SMTP_URL: `smtp://127.0.0.1:${silent.address().port}` },
        expectErrors: true,
      });
      const player = site.visitor();
      await player.open("/account");
      const answer = player.press("Send code", { email: ADDRESS });
      const [socket] = await connected;
      await site.clock.advance(5);
      expect((await answer).button("Confirm")).toBeDefined();
      expect(site.logged).toEqual([]);
      socket.destroy();
      silent.close();
      await site.services().mailer.settled();
      expect(site.logged.join()).toContain("A mail could not be sent");
      await expect.poll(async () => (await player.open("/account")).html).not.toContain("on its way");
      expect(await player.press("Send code", { email: ADDRESS })).toMatchObject({
        status: 503,
        message: "The mail could not be sent. Try again later.",
      });
    });

    test("that is refused in linking is said to be, and the code from before still works", async () => {
      const site = await startSiteWithMail(await empty(), { expectErrors: true });
      const player = site.visitor();
      await player.open("/account");
      const page = await player.press("Send code", { email: "bounce@example.org" });
      expect([page.status, page.message, page.attribute("#email", "value"), page.button("Confirm")]).toEqual([
        422,
        "The mail could not be sent to that address. Check it, or try another.",
        "bounce@example.org",
        undefined,
      ]);
      const code = await site.askCode(player, "/account", ADDRESS);
      await player.press("Send code", { email: "bounce@example.org" });
      expect((await player.press("Confirm", { code })).text(".done")).toContain("linked");
    });

    test("that is refused in recovery is answered as for an unknown address, then and afterwards", async () => {
      const { site } = await start({ expectErrors: true });
      await site.db.update(players).set({ email: "bounce@example.org" });
      const seen = [];
      for (const email of ["bounce@example.org", "nobody@example.org"]) {
        const visitor = site.visitor();
        const { status } = await visitor.post("/recover/code", { email });
        await site.services().mailer.settled();
        seen.push([status, (await visitor.open("/recover")).html.replaceAll(email, "")]);
      }
      expect(site.logged.join()).toContain("A mail could not be sent");
      expect(seen[0]).toEqual(seen[1]);
    });

    test.each([
      [{ PUBLIC_URL: "http://flotilla.example:8080" }, "", "flotilla.example"],
      [{ PUBLIC_URL: "http://192.0.2.7", MAIL_FROM: "Harbour <play@harbour.example>" }, "", "harbour.example"],
      [{ PUBLIC_URL: "http://192.0.2.7" }, "", "[192.0.2.7]"],
      [{ PUBLIC_URL: "http://flotilla.example" }, "?name=relay.example", "relay.example"],
    ])("with %j and %j after SMTP_URL greets as %s", async (env, query, greeting) => {
      const mailbox = await startMailbox();
      const site = await startSite(await empty(), { env: { ...env, SMTP_URL: mailbox.url + query } });
      await site.visitor().post("/account/code", { email: ADDRESS });
      expect((await mailbox.next()).greeting).toBe(greeting);
    });

    test("that is refused is logged without the address", async () => {
      const site = await startSiteWithMail(await empty(), { expectErrors: true });
      await site.visitor().post("/account/code", { email: "bounce@example.org" });
      await site.services().mailer.settled();
      expect(site.logged.map((line) => JSON.parse(line))).toMatchObject([{ code: "EENVELOPE", responseCode: 550 }]);
      expect(site.logged.join()).not.toContain("bounce");
    });

    test("to a server whose certificate is not trusted is not sent, and the log says why", async () => {
      const mailbox = await startMailbox({ selfSigned: true });
      const send = async (SMTP_URL: string) => {
        const site = await startSite(await empty(), { env: { SMTP_URL }, expectErrors: true });
        await site.visitor().post("/account/code", { email: ADDRESS });
        await site.services().mailer.settled();
        await site.stop();
        return [mailbox.mails.length, site.logged.join()];
      };
      expect(await send(mailbox.url)).toEqual([0, expect.stringContaining("certificate")]);
      expect(await send(`${mailbox.url}?ignoreTLS=true`)).toEqual([1, ""]);
    });

    test("with no SMTP_URL goes to the outbox, and the page and the log say so", async () => {
      const site = await startSite(await empty());
      const player = site.visitor();
      await player.open("/account");
      expect((await player.press("Send code", { email: ADDRESS })).text(".aside")).toContain(
        "must come from its operator",
      );
      await site.services().mailer.settled();
      const outbox = join(site.dataDir, "outbox");
      expect(readdirSync(outbox)).toEqual([expect.stringMatching(/\.eml$/)]);
      const file = readFileSync(join(outbox, readdirSync(outbox)[0]), "utf8");
      const code = codeIn(await PostalMime.parse(file));
      expect(file, "an operator can read it with no mail program").toContain(`\r\n${code}\r\n`);
      expect((await player.press("Confirm", { code })).text(".done")).toContain("linked");
      expect(site.logged.join()).toContain("written to the outbox");
    });
  });
});
