interface Stoppable {
  stop(): Promise<unknown>;
}

/** Stops parts in the reverse of the order in which they started, so that none outlives a part that it uses. */
export interface Shutdown {
  /** Returns the part, so that starting it and registering it take one line. */
  add<Part extends Stoppable>(part: Part): Part;
  run(): Promise<void>;
}

export function createShutdown(): Shutdown {
  const started: Stoppable[] = [];
  return {
    add(part) {
      started.push(part);
      return part;
    },
    async run() {
      for (const part of started.toReversed()) await part.stop();
    },
  };
}
