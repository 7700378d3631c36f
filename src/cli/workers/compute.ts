import { parentPort } from "node:worker_threads";
import { type OnlineJob, workOnline } from "../../analysis/online-jobs.ts";
import { answerOnline, type OnlineQuestion } from "../../bots/online.ts";
import { type Bitmap, encodePng } from "../../web/previews/png.ts";

// The script of the server's worker threads: one for bots' shots, one for analysis, and one for pictures.

function compute(asked: OnlineQuestion | OnlineJob | Bitmap): unknown {
  if ("pixels" in asked) return encodePng(asked);
  return "bot" in asked ? answerOnline(asked) : workOnline(asked);
}

parentPort?.on("message", (asked: OnlineQuestion | OnlineJob | Bitmap) => parentPort?.postMessage(compute(asked)));
