const OURS = "^(src|views)/";

/** Lets the folder import itself and what is listed, and nothing else of the project. */
function only(name, folder, ...allowed) {
  return { name, severity: "error", from: { path: folder }, to: { path: OURS, pathNot: [folder, ...allowed] } };
}

function never(name, from, to) {
  return { name, severity: "error", from, to };
}

const OUTSIDE = { pathNot: OURS };
const VIEWER_SIDE =
  "^src/engine/(board/(cell|chart|rules|ship|weapons)|match/(charges|public-state|seat|turn|view)|notation/aims|variants/variants)\\.ts$";
const HOLDS_FLEETS = "board/(launch|sea)|match/(match|record|secrecy)";
/** The Admiral, and the files that load it. No other file that a browser can reach may load any of them. */
const WITH_THE_ADMIRAL = "^src/(bots/(admiral/|online|captains/play)|analysis/(habits|online-jobs))";
const FEATURE_INSIDES = { path: "^src/features/", pathNot: "^src/features/[^/]+/index\\.ts$" };

module.exports = {
  forbidden: [
    only("engine-stands-alone", "^src/engine/"),
    only("bots-use-the-engine", "^src/bots/", "^src/engine/"),
    only("analysis-uses-the-bots", "^src/analysis/", "^src/(engine|bots)/"),
    only("platform-stands-alone", "^src/platform/"),
    only("features-stay-below-the-web", "^src/features/", "^src/(engine|bots|analysis|platform)/"),
    only(
      "views-use-the-viewers-side",
      "^views/",
      VIEWER_SIDE,
      "^src/(features|analysis)/",
      "^src/bots/(bot|captains/captains?)\\.ts$",
    ),
    only("web-stays-on-the-server", "^src/web/", "^src/(features|platform|engine|analysis)/", "^views/"),
    only("streams-are-transport-alone", "^src/web/sse/", "^src/platform/"),
    only("browser-stays-off-the-server", "^src/browser/", "^src/(engine|bots|analysis)/", "^views/"),
    never("features-are-entered-by-their-index", { path: OURS, pathNot: "^src/features/" }, FEATURE_INSIDES),
    never(
      "features-meet-at-their-indexes",
      { path: "^src/features/([^/]+)/" },
      { ...FEATURE_INSIDES, pathNot: [FEATURE_INSIDES.pathNot, "^src/features/$1/"] },
    ),
    never(
      "nothing-imports-an-entry",
      { path: OURS },
      { path: "^src/browser/entries/", dependencyTypesNot: ["type-only"] },
    ),
    never("engine-and-bots-are-pure", { path: "^src/(engine|bots|analysis)/" }, OUTSIDE),
    never("bots-see-no-fleet", { path: "^src/bots/" }, { path: `^src/engine/(${HOLDS_FLEETS})\\.ts$` }),
    never(
      "variants-see-no-fleet",
      { path: "^src/engine/variants/" },
      { path: `^src/engine/(${HOLDS_FLEETS})\\.ts$`, reachable: true },
    ),
    never(
      "odds-see-no-fleet",
      { path: "^src/analysis/(reading|grade|emptiness|winning|playout)\\.ts$" },
      { path: `^src/engine/(${HOLDS_FLEETS}|match/view)\\.ts$` },
    ),
    never("features-know-no-hono", { path: "^src/features/" }, { path: "node_modules/(hono|@hono)/" }),
    never(
      "views-take-only-types-from-features",
      { path: "^views/" },
      { path: "^src/(features|analysis)/", dependencyTypesNot: ["type-only"] },
    ),
    never("no-node-in-the-browser", { path: "^(src/browser|views)/" }, { dependencyTypes: ["core"] }),
    never(
      "the-admiral-stays-on-the-server",
      { path: "^(src/(browser|bots|analysis)|views)/", pathNot: WITH_THE_ADMIRAL },
      { path: WITH_THE_ADMIRAL, dependencyTypesNot: ["type-only"] },
    ),
    never("enhancers-never-call-htmx", { path: "^src/browser/enhancers/" }, { path: "^src/browser/online/|htmx" }),
    never(
      "enhancers-know-only-geometry",
      { path: "^src/browser/enhancers/" },
      { path: "^src/(engine|bots|analysis)/", pathNot: "^src/engine/board/(cell|ship|placement|weapons)\\.ts$" },
    ),
    never(
      "no-match-code-reaches-the-wallet",
      { path: "^src/features/(matches|lobby)/" },
      { path: "^src/features/(wallet|shop)/", reachable: true },
    ),
    never(
      "no-match-route-has-the-wallet",
      { path: "^src/web/(matches|lobby|home|talk)/" },
      { path: "^src/features/(wallet|shop|account-data)/" },
    ),
    never("no-cycles", {}, { circular: true }),
    {
      ...never(
        "no-cycles-between-features",
        { path: "^src/features/[^/]+$" },
        { path: "^src/features/[^/]+$", circular: true },
      ),
      scope: "folder",
    },
    never("everything-resolves", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
      mainFields: ["module", "main"],
    },
  },
};
