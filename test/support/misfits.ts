import type { Page } from "playwright";
import { players } from "../../src/features/accounts/tables.ts";
import type { Site } from "./site.ts";

/** Finds text that is off the screen, cut off, or spilling out of its control. A player's name may be cut off. */
export async function misfits(site: Site, page: Page) {
  const names = (await site.db.select().from(players)).map(({ name }) => name);
  return page.evaluate(findMisfits, { names, width: page.viewportSize().width });
}

function findMisfits({ names, width }: { names: string[]; width: number }) {
  const fits = (node: Node) => {
    const range = document.createRange();
    range.selectNode(node);
    let ink = range.getBoundingClientRect();
    if (node.parentElement.closest(".unseen, svg, textarea") || !node.parentElement.checkVisibility()) return true;
    let inside = ink.left >= 0 && ink.right <= width;
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, clipPath, display, textOverflow } = getComputedStyle(box);
      if (clipPath === "inset(50%)") return true;
      if (textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth)
        return names.some((name) => node.textContent.includes(name));
      const edge = box.getBoundingClientRect();
      const holds = display !== "contents" && box.matches("button, .button, .card, .bar, li, td, th");
      if (holds || overflowX !== "visible") inside &&= ink.left >= edge.left - 1 && ink.right <= edge.right + 1;
      if (overflowY === "auto") break;
      // Letters can overflow a tight line height by a few pixels, which is allowed.
      if (holds || overflowY === "hidden") inside &&= ink.bottom <= edge.bottom + 5;
      // The button's ancestors must contain the whole button, and not just its text.
      if (box.matches(".button")) ink = edge;
    }
    return inside;
  };
  const found = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.textContent.trim();
    if (text && !fits(walker.currentNode)) found.push(text);
  }
  return [...new Set(found)];
}
