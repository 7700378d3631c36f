import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const isSlow = ({ moduleId }: TestSpecification): boolean => /\/test\/(e2e|faults|cli|released)\//.test(moduleId);

/** A slow file that started last would leave the other workers with nothing to do. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((one, other) => Number(isSlow(other)) - Number(isSlow(one)));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "slow" ? "test/**/*.slow.ts" : "test/**/*.test.{ts,tsx}"],
    globalSetup: ["test/support/global-setup.ts"],
    // Generous, because they only catch a hang. No test passes or fails by its speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    // Browsers and processes are often waited for, so it takes three workers to fill two cores.
    maxWorkers: 3,
    // No module holds state, so a worker keeps its imports and its compiled PGlite from file to file.
    isolate: false,
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    sequence: { sequencer: SlowFirst },
    slowTestThreshold: 10_000,
  },
}));
