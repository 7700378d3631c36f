const OURS = "^(src|views)/";

/** Lets the folder import itself and what is listed, and nothing else of the project. */
function only(name, folder, ...allowed) {
  return { name, severity: "error", from: { path: folder }, to: { path: OURS, pathNot: [folder, ...allowed] } };
}

function never(name, from, to) {
  return { name, severity: "error", from, to };
}

const OUTSIDE = { pathNot: OURS };
const VIEWER_SIDE = "^src/engine/(cell|chart|course|rules|salvo|seat|ship|variants|view)\\.ts$";

module.exports = {
  forbidden: [
    only("engine-stands-alone", "^src/engine/"),
    only("bots-use-the-engine", "^src/bots/", "^src/engine/"),
    only("analysis-uses-the-bots", "^src/analysis/", "^src/(engine|bots)/"),
    only("platform-stands-alone", "^src/platform/"),
    only("features-stay-below-the-web", "^src/features/", "^src/(engine|bots|analysis|platform)/"),
    only("views-use-the-viewers-side", "^views/", VIEWER_SIDE, "^src/(features|analysis)/", "^src/bots/bot\\.ts$"),
    only("web-stays-on-the-server", "^src/web/", "^src/(features|platform|engine|analysis)/", "^views/"),
    only("browser-stays-off-the-server", "^src/browser/", "^src/(engine|bots|analysis)/", "^views/"),
    never("engine-and-bots-are-pure", { path: "^src/(engine|bots|analysis)/" }, OUTSIDE),
    never("bots-see-no-fleet", { path: "^src/bots/" }, { path: "^src/engine/(sea|match|record|secrecy)\\.ts$" }),
    never(
      "odds-see-no-fleet",
      { path: "^src/analysis/(reading|grade|emptiness|winning|playout)\\.ts$" },
      { path: "^src/engine/(sea|match|record|secrecy|view)\\.ts$" },
    ),
    never("features-know-no-hono", { path: "^src/features/" }, { path: "node_modules/(hono|@hono)/" }),
    never(
      "views-take-only-types-from-features",
      { path: "^views/" },
      { path: "^src/(features|analysis)/", dependencyTypesNot: ["type-only"] },
    ),
    never("no-node-in-the-browser", { path: "^(src/browser|views)/" }, { dependencyTypes: ["core"] }),
    never("enhancers-never-call-htmx", { path: "^src/browser/enhancers/" }, { path: "^src/browser/online/|htmx" }),
    never(
      "enhancers-know-only-placement",
      { path: "^src/browser/enhancers/" },
      { path: "^src/(engine|bots|analysis)/", pathNot: "^src/engine/(cell|ship|placement)\\.ts$" },
    ),
    never(
      "no-match-code-reaches-the-wallet",
      { path: "^src/features/(matches|lobby)/" },
      { path: "^src/features/(wallet|shop)/", reachable: true },
    ),
    never(
      "no-match-route-has-the-wallet",
      { path: "^src/web/(streams/|match-answers|services|routes/(matches|commands|rooms|bots|home))" },
      { path: "^src/(features/(wallet|shop|belongings)/|web/player-services)" },
    ),
    never("no-cycles", {}, { circular: true }),
    { ...never("no-cycles-between-features", { path: "^src/features/" }, { circular: true }), scope: "folder" },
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
