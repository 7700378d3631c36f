import { defineConfig, type Plugin } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vite writes paths with forward slashes on Windows too. */
const ROOT = `${import.meta.dirname.replaceAll("\\", "/")}/`;

const isSlow = ({ moduleId }: TestSpecification): boolean => /\/test\/(e2e|faults|cli|released)\//.test(moduleId);

/** A slow file that started last would leave the other workers with nothing to do. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((one, other) => Number(isSlow(other)) - Number(isSlow(one)));
  }
}

/**
 * Vitest looks an import up through a getter each time it is used, which halves the speed of the bots. The product has
 * no import cycles and no export that changes, so each import can be read once.
 */
const importsReadOnce: Plugin = {
  name: "imports-read-once",
  enforce: "post",
  transform(code, id) {
    if (!["src/", "views/"].some((folder) => id.startsWith(ROOT + folder))) return undefined;
    const rewritten = code.replace(
      /^import \{([^}]+)\} from ("[^"]+");/gm,
      (_, names: string, from: string, at: number) =>
        `import * as import${at} from ${from}; const {${names.replaceAll(" as ", ": ")}} = import${at};`,
    );
    // Every line stays where it was, so the source map still holds.
    return { code: rewritten, map: null };
  },
};

const V8_FLAGS = [
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
  // The cores are full, so collecting garbage in parallel only adds work.
  "--no-parallel-scavenge",
  // Flushed code would soon be compiled again.
  "--no-flush-bytecode",
  // By default a fifth of a worker's CPU goes on optimising code, most of which is hot for only one file.
  "--wasm-tiering-budget=20000000",
  "--max-inlined-bytecode-size-cumulative=300",
  // Later versions of Node refuse this flag.
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=400000"] : []),
];

export default defineConfig(({ mode }) => ({
  plugins: [importsReadOnce],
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
    execArgv: V8_FLAGS,
    sequence: { sequencer: SlowFirst },
    slowTestThreshold: 10_000,
  },
}));
