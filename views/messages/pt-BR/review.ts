import { chanceIn, luckIn } from "../figures.ts";
import type { Messages } from "../messages.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";

const yet = (drawn: boolean): string => `mas ${drawn ? "deu empate" : "não venceu"}`;
const first = (who: Who): string => (who === "you" ? "Você" : who === "they" ? "O adversário" : who.name);
const later = (who: Who): string => (typeof who === "string" ? first(who).toLowerCase() : who.name);
const shots = (count: number): string => plural(Math.round(count), { one: "# tiro", other: "# tiros" });
const chance = chanceIn(percent, { under: (least) => `menos de ${least}`, over: (most) => `mais de ${most}` });

export const review: Messages["review"] = {
  name: "Análise",
  title: (one, other) => `Análise: ${one} contra ${other}`,
  verdict: {
    both: (who) => `${first(who)} mirou melhor e ainda teve mais sorte.`,
    split: (aimer, lucky) => `${first(aimer)} mirou melhor; ${later(lucky)} teve mais sorte.`,
    aim: (who) => `${first(who)} mirou melhor; a sorte foi igual.`,
    luck: (who) => `A mira foi igual; ${later(who)} teve mais sorte.`,
    aimInVain: (who, drawn) => `${first(who)} mirou melhor, ${yet(drawn)}.`,
    luckInVain: (who, drawn) => `${first(who)} teve mais sorte, ${yet(drawn)}.`,
    even: "Empate na mira e na sorte.",
    oneSided: "Não há mira para comparar: um dos lados não escolheu nenhum tiro.",
  },
  sides: "Mira e sorte",
  aim: "Mira",
  luck: "Sorte",
  faults: "Falhas",
  aimFigure: (aim) => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms: "Mira é o quanto as escolhas chegaram perto da melhor. Sorte são os acertos obtidos menos os esperados.",
  graph: "Chance de vencer",
  graphLabel: (name, least, most) =>
    `Chance de vencer, tiro a tiro. ${name}: entre ${percent(least)} e ${percent(most)}.`,
  graphNote: "Depois de cada tiro, supondo que os dois lados seguissem jogando bem.",
  lessons: "Tiros para aprender",
  noLessons: "Nada a corrigir: nenhuma casa claramente melhor ficou de lado.",
  onlyClock: "Só deixaram a desejar tiros dados pelo relógio.",
  lesson: (number, who, cell) => `Tiro ${number}: ${later(who)} atirou em ${cell}`,
  grades: { best: "Ótimo", good: "Bom", loose: "Fraco", mistake: "Falha", wasted: "Perdido" },
  byClock: "Pelo relógio",
  steps: "Tiro a tiro",
  slider: "Tiro",
  start: (shots) => plural(shots, { one: "Reprise de # tiro", other: "Reprise de # tiros" }),
  howToRead:
    "Quanto mais clara a casa, maior a chance de acerto, pelo que sabia quem atirou. Os cantos amarelos marcam a escolhida, e um disco branco a mais provável.",
  shot: (number, of) => `Tiro ${number} de ${of}`,
  likeliest: (own) => `Com ${chance(own)}, não havia casa mais provável.`,
  likeliestLeft: (own) => `Com ${chance(own)}, não havia casa mais provável fora da salva.`,
  compared: (own, best, bestChance) =>
    `A chance era de ${chance(own || 0.001)}; a mais provável, ${best}, tinha ${chance(bestChance)}.`,
  instead: (best, bestChance) => `${best} tinha ${chance(bestChance)}.`,
  planned: "Em compensação, estreitou a busca.",
  empty: {
    diagonal: ({ hit }) => `Só podia estar vazia: fica na diagonal do acerto em ${hit}, e os navios não se tocam.`,
    "would-touch": () => "Só podia estar vazia: um navio ali tocaria outro já atingido.",
    "no-room": ({ shortest }) =>
      `Só podia estar vazia: nenhum navio à tona cabe ali, e o menor tinha ${board.shipLength(shortest)}.`,
    "no-layout": () => "Só podia estar vazia: com um navio ali, o resto da frota não se encaixaria.",
    sonar: () => "Só podia estar vazia: um navio ali não bateria com o sonar.",
  },
  weapons: {
    aims: {
      sonar: (cell) => `Sonar em ${cell}`,
      row: (row) => `Torpedo pela linha ${row}`,
      column: (column) => `Torpedo pela coluna ${column}`,
      barrage: (cell) => `Barragem em ${cell}`,
    },
    used: (aim) => `${aim}.`,
    read: (aim, count) => `${aim}: ${plural(count, { one: "# casa de navio", other: "# casas de navio" })}.`,
    expected: (aim, hits) => `${aim}: a expectativa era de ${plural(hits, { one: "# acerto", other: "# acertos" })}.`,
    better: (aim) => `${aim} teria sido melhor.`,
    betterSaved: "Um tiro comum teria sido melhor, e pouparia as cargas.",
  },
  winningAfter: (name, share) => `Chance de vencer depois dele: ${name} ${percent(share)}`,
  hint: (best, share) => `Mais provável: ${best} (${percent(share)}).`,
  coach: {
    title: "Treinador de formação",
    lead: "O Profissional caça uma frota várias vezes para ver se ela estava bem escondida.",
    fleetOf: (who) => (who === "you" ? "Sua frota" : who === "they" ? "Frota adversária" : `Frota de ${who.name}`),
    duelFleet: "A frota que ambos caçaram",
    test: "Testar esta frota",
    lasts: (count) => `Ela aguenta ${shots(count)}`,
    against: (lasts, usual) => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "O mesmo" : `${shots(Math.abs(lead))} a ${lead > 0 ? "mais" : "menos"}`;
      return `${gap} que uma frota aleatória, que aguenta ${Math.round(usual)}.`;
    },
    fallsFirst: (kind) => `O ${board.ships[kind].toLowerCase()} costuma cair primeiro.`,
    firstShares: "Quantas vezes cada navio afundou primeiro",
    method: (hunts) => plural(hunts, { other: "Média de # caçadas do Profissional." }),
    close: "Fechar",
  },
  toMatch: "Ir para a partida",
  toGame: "Voltar à partida",
  again: "Tentar de novo",
  busy: {
    title: "Os analistas estão ocupados",
    detail: "Muitas análises foram pedidas de uma vez. Tente de novo em alguns segundos.",
  },
  link: "Link para este tiro",
  more: "Mais desta partida",
  linkCopied: "Link copiado",
  showOdds: "Mostrar as chances em números",
};
