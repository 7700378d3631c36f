import { chanceIn, luckIn } from "../figures.ts";
import type { Messages } from "../messages.ts";
import type { Who } from "../who.ts";
import { board } from "./board.ts";
import { percent, plural, signed } from "./formats.ts";

const yet = (drawn: boolean): string => `pero ${drawn ? "hubo empate" : "no bastó para ganar"}`;
const first = (who: Who): string => (who === "you" ? "Tú" : who === "they" ? "Tu rival" : who.name);
const later = (who: Who): string => (typeof who === "string" ? first(who).toLowerCase() : who.name);
const aimed = (who: Who): string => (who === "you" ? "apuntaste" : "apuntó");
const had = (who: Who): string => (who === "you" ? "tuviste" : "tuvo");
const shots = (count: number): string => plural(Math.round(count), { one: "# disparo", other: "# disparos" });
const chance = chanceIn(percent, { under: (least) => `menos de ${least}`, over: (most) => `más de ${most}` });

export const review: Messages["review"] = {
  name: "Análisis",
  title: (one, other) => `Análisis: ${one} contra ${other}`,
  verdict: {
    both: (who) => `${first(who)} ${aimed(who)} mejor, y además ${had(who)} más suerte.`,
    split: (aimer, lucky) => `${first(aimer)} ${aimed(aimer)} mejor; ${later(lucky)} ${had(lucky)} más suerte.`,
    aim: (who) => `${first(who)} ${aimed(who)} mejor; la suerte estuvo pareja.`,
    luck: (who) => `La puntería estuvo pareja; ${later(who)} ${had(who)} más suerte.`,
    aimInVain: (who, drawn) => `${first(who)} ${aimed(who)} mejor, ${yet(drawn)}.`,
    luckInVain: (who, drawn) => `${first(who)} ${had(who)} más suerte, ${yet(drawn)}.`,
    even: "La puntería y la suerte estuvieron parejas.",
    oneSided: "No hay puntería que comparar: un bando no eligió ningún disparo.",
  },
  sides: "Puntería y suerte",
  aim: "Puntería",
  luck: "Suerte",
  faults: "Errores",
  aimFigure: (aim) => (aim === null ? "–" : percent(aim)),
  luckFigure: luckIn(signed),
  terms:
    "La puntería mide cuánto se acercó cada elección a la mejor. La suerte son los aciertos logrados menos los esperados.",
  graph: "Probabilidad de ganar",
  graphLabel: (name, least, most) =>
    `Probabilidad de ganar, disparo a disparo. ${name}: entre ${percent(least)} y ${percent(most)}.`,
  graphNote: "Tras cada disparo, suponiendo que ambos siguieran jugando bien.",
  lessons: "Disparos de los que aprender",
  noLessons: "Nada que corregir: no se pasó por alto ninguna casilla claramente mejor.",
  onlyClock: "Solo flojearon disparos que hizo el reloj.",
  lesson: (number, who, cell) =>
    `Disparo ${number}: ${who === "you" ? "disparaste" : `${later(who)} disparó`} a ${cell}`,
  grades: { best: "Óptimo", good: "Bueno", loose: "Flojo", mistake: "Error", wasted: "Malgastado" },
  byClock: "Por el reloj",
  steps: "Disparo a disparo",
  slider: "Disparo",
  start: (shots) => plural(shots, { one: "Repetición: # disparo", other: "Repetición: # disparos" }),
  howToRead:
    "Cuanto más clara es una casilla, más probable era acertar, por lo que sabía quien disparaba. Las esquinas amarillas marcan la elegida, y un disco blanco la más probable.",
  shot: (number, of) => `Disparo ${number} de ${of}`,
  likeliest: (own) => `Con ${chance(own)}, no había casilla más probable.`,
  likeliestLeft: (own) => `Con ${chance(own)}, no había casilla más probable fuera de la salva.`,
  compared: (own, best, bestChance) =>
    `Tenía ${chance(own || 0.001)}; la más probable, ${best}, tenía ${chance(bestChance)}.`,
  instead: (best, bestChance) => `${best} tenía ${chance(bestChance)}.`,
  planned: "Lo compensó al acotar la búsqueda.",
  empty: {
    diagonal: ({ hit }) =>
      `Tenía que estar vacía: está en diagonal al acierto en ${hit}, y los barcos no pueden tocarse.`,
    "would-touch": () => "Tenía que estar vacía: un barco ahí tocaría a otro ya alcanzado.",
    "no-room": ({ shortest }) =>
      `Tenía que estar vacía: ahí no cabe ningún barco a flote, y el más corto medía ${board.shipLength(shortest)}.`,
    "no-layout": () => "Tenía que estar vacía: con un barco ahí, el resto de la flota no encajaría.",
    sonar: () => "Tenía que estar vacía: un barco ahí no cuadraría con el sonar.",
  },
  weapons: {
    aims: {
      sonar: (cell) => `Sonar en ${cell}`,
      row: (row) => `Torpedo por la fila ${row}`,
      column: (column) => `Torpedo por la columna ${column}`,
      barrage: (cell) => `Andanada en ${cell}`,
    },
    used: (aim) => `${aim}.`,
    read: (aim, count) => `${aim}: ${plural(count, { one: "# casilla de barco", other: "# casillas de barco" })}.`,
    expected: (aim, hits) => `${aim}: cabía esperar ${plural(hits, { one: "# impacto", other: "# impactos" })}.`,
    better: (aim) => `${aim} habría sido mejor.`,
    betterSaved: "Un disparo normal habría sido mejor, y habría guardado las cargas.",
  },
  winningAfter: (name, share) => `Probabilidad de ganar después: ${name} ${percent(share)}`,
  hint: (best, share) => `La más probable: ${best} (${percent(share)}).`,
  coach: {
    title: "Entrenador de colocación",
    lead: "Profesional caza una flota una y otra vez para ver lo bien escondida que estaba.",
    fleetOf: (who) => (who === "you" ? "Tu flota" : who === "they" ? "La flota rival" : `La flota de ${who.name}`),
    duelFleet: "La flota que ambos buscaron",
    test: "Probar esta flota",
    lasts: (count) => `Aguanta ${shots(count)}`,
    against: (lasts, usual) => {
      const lead = Math.round(lasts) - Math.round(usual);
      const gap = lead === 0 ? "Lo mismo" : `${shots(Math.abs(lead))} ${lead > 0 ? "más" : "menos"}`;
      return `${gap} que una flota al azar, que aguanta ${Math.round(usual)}.`;
    },
    fallsFirst: (kind) => `El ${board.ships[kind].toLowerCase()} suele caer primero.`,
    firstShares: "Cuántas veces se hundió primero cada barco",
    method: (hunts) => plural(hunts, { other: "Media de # cacerías de Profesional." }),
    close: "Cerrar",
  },
  toMatch: "Ir a la partida",
  toGame: "Volver a la partida",
  again: "Reintentar",
  busy: {
    title: "Los analistas están ocupados",
    detail: "Se han pedido muchos análisis a la vez. Vuelve a intentarlo en unos segundos.",
  },
  link: "Enlace a este disparo",
  more: "Más de esta partida",
  linkCopied: "Enlace copiado",
  showOdds: "Ver las probabilidades en cifras",
};
