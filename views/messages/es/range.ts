import type { Messages } from "../messages.ts";

export const range: Messages["range"] = {
  title: "El campo de tiro",
  lead: "Bots, según los disparos que necesitan para hundir una flota.",
  mayTouch: "Pueden tocarse",
  bot: "Bot",
  score: "Nota",
  mean: "Media de disparos",
  runs: "Series",
  figure: (shots: number): string => shots.toLocaleString("es", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "Una serie son 200 flotas nuevas. La nota es la media más dos errores estándar de las últimas 25 series de un bot, y cuanto menor, mejor. Hacen falta cinco series para aparecer. Una flota que sigue a flote tras una hora cuenta como 100 disparos.",
  noRuns: "Aún no cuenta ninguna serie con esta regla.",
  spread: (least: number, most: number): string =>
    `Cuántas cacerías llevaron cada número de disparos, de ${least} a ${most}.`,
  worst: "Su peor cacería",
};
