import type { Messages } from "../messages.ts";

export const range: Messages["range"] = {
  title: "O campo de tiro",
  lead: "Bots, pelos tiros de que precisam para afundar uma frota.",
  mayTouch: "Podem se tocar",
  bot: "Bot",
  score: "Nota",
  mean: "Média de tiros",
  runs: "Séries",
  figure: (shots: number): string =>
    shots.toLocaleString("pt-BR", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "Uma série tem 200 frotas novas. A nota é a média mais dois erros-padrão das últimas 25 séries de um bot, e quanto menor, melhor. São precisas cinco séries para aparecer. Uma frota que segue à tona após uma hora conta como 100 tiros.",
  noRuns: "Nenhuma série contou ainda com esta regra.",
  spread: (least: number, most: number): string =>
    `Quantas caçadas levaram cada número de tiros, de ${least} a ${most}.`,
  worst: "Sua pior caçada",
};
