import { type Batch, play } from "./batch.ts";

process.on("message", (batch: Batch) => process.send?.(play(batch)));
