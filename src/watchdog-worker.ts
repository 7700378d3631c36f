import { workerData } from "node:worker_threads";
import { keepWatch } from "./platform/watchdog.ts";

keepWatch(workerData);
