import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { VARIANTS } from "../../src/engine/variants/variants.ts";
import { onlineViewFor } from "../../src/features/matches/index.ts";
import { withFlags } from "../../src/features/matches/model/online-match.ts";
import { updateSince, wholeUpdate } from "../../views/matches/update.tsx";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { rulesOf } from "../support/fleets.ts";
import { playedOnline } from "../support/played.ts";

const propsOf = (online) => ({ online, t: LANGUAGES[0], cosmeticUrls: { bubbles: "/b", anchor: "/a" }, origin: "" });
const bodyOf = (html: string) => parseHTML(`<html><body>${html}</body></html>`).document.body;
const markupOf = (html: string) => html.replace(/ (hx-swap-oob|data-since)="\w+"/g, "");

/** Does what htmx does with an update: each of its elements takes the place of the one with its id. */
function applyUpdate(page: HTMLElement, update: string) {
  for (const element of [...bodyOf(update).children]) page.querySelector(`#${element.id}`).replaceWith(element);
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
    const page = bodyOf(wholeUpdate(propsOf(views[0])));
    for (const [at, view] of views.slice(1).entries()) {
      applyUpdate(page, updateSince(views[at], propsOf(view)));
      expect(markupOf(page.innerHTML)).toBe(markupOf(bodyOf(wholeUpdate(propsOf(view))).innerHTML));
    }
    expect(views.at(-1).match.result.reason).toBe("sunk");
  });

  test("a match that was only loaded again sends nothing but its status", () => {
    for (const online of versions) {
      const view = onlineViewFor(online, 0, 0);
      const { children } = bodyOf(updateSince(structuredClone(view), propsOf(view)));
      expect([...children].map(({ id }) => id)).toEqual(["status"]);
    }
  });
});
