import { parentPort } from "node:worker_threads";
import { answer, type Question } from "./thinker.ts";

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));
