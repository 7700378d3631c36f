import { type Job, work } from "../../analysis/jobs.ts";

// The worker that reviews, coaches and hints on the device.

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage(work(data)));
