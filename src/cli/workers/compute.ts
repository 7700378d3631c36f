import { parentPort } from "node:worker_threads";
import { type Job, work } from "../../analysis/jobs.ts";
import { answer, type Question } from "../../bots/question.ts";

// The script of the server's worker threads: one for Master's shots, and one for analysis.

parentPort?.on("message", (asked: Question | Job) =>
  parentPort?.postMessage("level" in asked ? answer(asked) : work(asked)),
);
