import { describe, expect, test } from "vitest";
import { VARIANTS } from "../../src/engine/variants/variants.ts";
import { onlineViewFor } from "../../src/features/matches/index.ts";
import { withFlags } from "../../src/features/matches/model/online-match.ts";
import { updateSince, wholeUpdate } from "../../views/matches/update.tsx";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { rulesOf } from "../support/fleets.ts";
import { elementWithId, parse } from "../support/html.ts";
import { playedOnline } from "../support/played.ts";

const propsOf = (online) => ({ online, t: LANGUAGES[0], cosmeticUrls: { bubbles: "/b", anchor: "/a" }, origin: "" });
const markupOf = (html: string) => html.replace(/ (hx-swap-oob|data-since)="\w+"/g, "");

/** Does to the markup what htmx does to the page: each element of an update takes the place of the one with its id. */
function applyUpdate(page: string, update: string): string {
  if (update === "") return page;
  const [, id] = /^<[^>]* id="([^"]+)"/.exec(update);
  const [old, element] = [page, update].map((html) => elementWithId(html, id));
  expect(old, `the page has #${id}`).not.toBe("");
  return applyUpdate(
    page.replace(old, () => element),
    update.slice(element.length),
  );
}

describe.each(VARIANTS)("in %s", (variant) => {
  // Now and then a side is away or on auto-play, which shows in the status and beside its sea.
  const versions = playedOnline(rulesOf(variant)).map((online, at) =>
    withFlags(online, at % 3 === 0 ? 0 : 1, { away: at % 7 === 0, auto: at % 11 === 0 }),
  );

  test.each([
    [0, 1],
    ["spectator", 1],
    [1, 5],
    ["spectator", 4],
  ] as const)("viewer %s, sent one version in %i, always has the page that a reload would give", (viewer, stride) => {
    const sent = versions.filter((_, at) => at % stride === 0 || at >= versions.length - 2);
    const views = sent.map((online) => onlineViewFor(online, viewer, 0));
    let page = wholeUpdate(propsOf(views[0]));
    for (const [at, view] of views.slice(1).entries()) {
      page = applyUpdate(page, updateSince(views[at], propsOf(view)));
      expect(markupOf(page)).toBe(markupOf(wholeUpdate(propsOf(view))));
    }
    expect(views.at(-1).match.result.reason).toBe("sunk");
  });

  test("a match that was only loaded again sends nothing but its status", () => {
    for (const online of versions) {
      const view = onlineViewFor(online, 0, 0);
      const { children } = parse(updateSince(structuredClone(view), propsOf(view))).body;
      expect([...children].map(({ id }) => id)).toEqual(["status"]);
    }
  });
});
