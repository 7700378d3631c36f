import { workerData } from "node:worker_threads";
import { keepWatch } from "../../platform/db/watchdog.ts";

keepWatch(workerData);
