import { parentPort } from "node:worker_threads";
import { type Job, work } from "../../analysis/jobs.ts";
import { answer, type Question } from "../../bots/question.ts";
import { type Bitmap, encodePng } from "../../web/previews/png.ts";

// The script of the server's worker threads: one for Master's shots, one for analysis, and one for pictures.

function compute(asked: Question | Job | Bitmap): unknown {
  if ("pixels" in asked) return encodePng(asked);
  return "level" in asked ? answer(asked) : work(asked);
}

parentPort?.on("message", (asked: Question | Job | Bitmap) => parentPort?.postMessage(compute(asked)));
