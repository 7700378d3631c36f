import type { HTTPException } from "hono/http-exception";
import type { z } from "zod";
import { explain } from "../../../views/messages/sentences.ts";
import { type Cell, cellName } from "../../engine/board/cell.ts";
import { CLASSIC_SEA } from "../../engine/board/rules.ts";
import { parseCell } from "../../engine/notation/notation.ts";
import type { RunRefusal, Runs, RunView } from "../../features/range/index.ts";
import { apiError } from "./errors.ts";
import { rulesJson } from "./match-json.ts";
import { OPERATIONS } from "./operations.ts";
import type { runView } from "./schemas.ts";
import type { Call, Serve } from "./serving.ts";

function runJson({ id, rules, move, unfinished, landings, mean }: RunView): z.output<typeof runView> {
  const name = (cell: Cell): string => cellName(cell, rules.size);
  const outcomes = landings.map(({ hunt, cell, outcome, sunk, clear }) => ({
    hunt,
    cell: name(cell),
    outcome,
    sunk: sunk.map(name),
    clear: clear.map(name),
  }));
  return { id, rules: rulesJson(rules), move, unfinished: [...unfinished], outcomes, mean: mean ?? null };
}

function refused({ c }: Call, refusal: RunRefusal): HTTPException {
  switch (refusal.reason) {
    case "no-such-run":
      return apiError(404, refusal.reason, "This bot has no such run.");
    case "run-over":
      return apiError(409, refusal.reason, "That run is over. Start another.");
    case "stale":
      return apiError(409, refusal.reason, `The run is at move ${refusal.move}.`);
    case "cell-count":
      return apiError(422, refusal.reason, `Send ${refusal.needed} cells, one for each unfinished hunt.`);
    case "bad-shot":
      return apiError(
        422,
        refusal.cause.reason,
        `In hunt ${refusal.hunt}: ${explain(c.var.page.t.refusals, refusal.cause)}`,
      );
  }
}

export function serveRuns(serve: Serve, runs: Runs): void {
  serve(OPERATIONS.startRun, async ({ bot, body }) => runJson(await runs.start(bot.id, body)));

  serve(OPERATIONS.fireInRun, async (call) => {
    const { c, bot, body } = call;
    const cells = body.cells.map((text, at) => {
      const cell = parseCell(text, CLASSIC_SEA.size);
      if (cell.ok) return cell.value;
      throw apiError(422, cell.refusal.reason, `cells.${at}: ${explain(c.var.page.t.refusals, cell.refusal)}`);
    });
    const fired = await runs.fire(bot.id, c.req.param("id") ?? "", cells, body.move);
    if (!fired.ok) throw refused(call, fired.refusal);
    return runJson(fired.value);
  });
}
