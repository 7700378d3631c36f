export const range = {
  title: "The range",
  lead: "Bots, by the shots that they need to sink a fleet.",
  mayTouch: "Ships may touch",
  bot: "Bot",
  score: "Score",
  mean: "Mean shots",
  runs: "Runs",
  figure: (shots: number): string =>
    shots.toLocaleString("en-GB", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "A run is 200 fresh fleets. The score is the mean plus two standard errors over a bot’s last 25 runs, and lower is better. It takes five runs to be listed. A fleet that is left afloat for an hour counts as 100 shots.",
  noRuns: "No run has counted yet under this rule.",
  spread: (least: number, most: number): string =>
    `How many hunts took each number of shots, from ${least} to ${most}.`,
  worst: "Its worst hunt",
};
