import { Hono } from "hono";
import { z } from "zod";
import { TrainingPage } from "../../../views/training/page.tsx";
import { PuzzlePage } from "../../../views/training/puzzle-page.tsx";
import { isOpen } from "../../engine/board/chart.ts";
import { parseCell } from "../../engine/notation/notation.ts";
import type { Training } from "../../features/training/index.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { Env } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";

/** How long to suggest waiting when the analysis queue is full. */
const BUSY_MS = 5000;

const forgetForm = z.object({ confirmed: checkboxField, about: z.string().optional() });

export function trainingRoutes(guard: Guards, training: Training): Hono<Env> {
  return new Hono<Env>()
    .get("/training", guard.page({ limit: "reviews" }), async (c) => {
      const { page, player } = c.var;
      const dossier = await training.dossierOf(player?.id);
      const puzzles = await training.puzzlesFor(player?.id);
      await c.var.rejoinQueue();
      const forgotten = c.req.query("forgotten") !== undefined && dossier.remembered === 0;
      return c.html(
        <TrainingPage
          page={page}
          dossier={dossier}
          puzzles={puzzles}
          asksToForget={c.req.query("ask") === "forget"}
          about={player && hashOf(player.id)}
          forgotten={forgotten}
        />,
      );
    })
    .post("/training/forget", guard.playerForm({ whileSuspended: true }), async (c) => {
      const { player } = c.var;
      if (!player) return goTo(c, "/training");
      const { confirmed, about = hashOf(player.id) } = await readForm(c, forgetForm);
      // Another tab may have signed in to a different account since the question was asked.
      if (!confirmed || about !== hashOf(player.id)) return goTo(c, "/training?ask=forget");
      await training.forget(player.id);
      return goTo(c, "/training?forgotten");
    })
    .get("/training/puzzles/:puzzle", guard.page({ limit: "reviews" }), async (c) => {
      const { page, player } = c.var;
      const puzzle = await training.find(player?.id, c.req.param("puzzle"));
      if (!puzzle) throw new ProblemError("no-such-puzzle");
      const typed = c.req.query("cell");
      const cell = parseCell(typed ?? "", puzzle.rules.size);
      if (!cell.ok || !isOpen(puzzle.chart, cell.value))
        return c.html(<PuzzlePage page={page} puzzle={puzzle} refused={typed !== undefined} />);

      const answer = await training.judge(puzzle, cell.value);
      if (!answer) throw new ProblemError("too-many-reviews", BUSY_MS);
      const ids = (await training.puzzlesFor(player?.id)).map(({ id }) => id);
      await c.var.rejoinQueue();
      return c.html(<PuzzlePage page={page} puzzle={puzzle} answer={answer} next={ids[ids.indexOf(puzzle.id) + 1]} />);
    });
}
