import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

const shots = (count: number): string => plural(count, { one: "# disparo", other: "# disparos" });
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC");
const toPar = (count: number, par: number): string =>
  count === par ? "en el par" : `${signed(count - par)} respecto al par`;
const streak = (count: number): string => plural(count, { one: "Racha: # día", other: "Racha: # días" });

export const hunts: Messages["hunts"] = {
  shotsFired: shots,
  begin: "Hunde toda la flota con el mínimo de disparos.",
  sunkIn: (count) => `Hundida en ${shots(count)}`,
  againstPar: (count, par) => {
    if (par === null) return "Maestro aún está calculando el par.";
    return count === par
      ? "Justo en el par."
      : `${shots(Math.abs(count - par))} ${count < par ? "bajo" : "sobre"} par.`;
  },
  rules: "Hay cinco barcos en horizontal o vertical, y ninguno toca a otro, ni en las esquinas. Nadie te dispara.",
  result: "Tu resultado",
  shots: "Disparos",
  par: "Par",
  pending: "…",
  terms: "El par es la mediana de 21 cacerías de Maestro.",
  stillWorking: "Aún se están calculando algunas cifras.",
  lookAgain: "Actualizar",
  refusals: {
    stale: () => "La cacería ya había avanzado y ese disparo no salió. Así está el mar.",
    "match-over": () => "Esta cacería ha terminado.",
  },
  daily: {
    title: "Cacería diaria",
    lead: "Una flota oculta al día, la misma para todos. Húndela con menos disparos que Maestro y mantén tu racha.",
    practiceTitle: "Cacería de práctica",
    date,
    about: "Una flota al día, la misma para todos. Tienes un intento, sin reloj, y puedes terminar más tarde.",
    aboutPractice: "La flota de un día pasado, para practicar. No suma a la racha.",
    overtaken: "Ha empezado un nuevo día. Esta cacería cuenta para el día en que la empezaste.",
    streak,
    spread: "Cómo les fue a los demás",
    spreadLabel: (hunters, fewest, most) =>
      `${plural(hunters, { one: "# resultado", other: "# resultados" })}, de ${fewest} a ${shots(most)}`,
    spreadNote: (hunters) =>
      `${plural(hunters, { one: "Ha terminado # jugador", other: "Han terminado # jugadores" })}. Solo cuentan quienes ya estaban aquí antes de ese día.`,
    noSpread: "Aún no hay resultados. Solo cuentan quienes ya estaban aquí antes de ese día.",
    you: "Tú",
    share: "Comparte tu resultado",
    copy: "Copiar resultado",
    shareText: (result) =>
      [
        `Flotilla, cacería ${result.practice ? "de práctica" : "diaria"}, ${date(result.day)}`,
        result.par === null ? shots(result.shots) : `${shots(result.shots)} (${toPar(result.shots, result.par)})`,
        result.marks &&
          `${review.aim} ${review.aimFigure(result.marks.aim)} · ${review.luck} ${review.luckFigure(result.marks.luck)}`,
        result.streak > 1 && streak(result.streak),
        result.link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "A medianoche se esconde una flota nueva.",
    nextInUtc: "A medianoche (UTC) se esconde una flota nueva.",
    days: "Días",
    today: "Hoy",
    dayState: (count, over, today) => (over ? shots(count) : count > 0 ? "Terminar" : today ? "Jugar" : "Practicar"),
    noSuchDay: { title: "No hay cacería ese día", detail: "Hay una para hoy y otra por cada día del último año." },
    notOver: {
      title: "Ese día aún no ha terminado en todas partes",
      detail: "Podrás practicar con su flota cuando el día haya terminado en todo el mundo.",
    },
    toToday: "Cacería de hoy",
  },
  challenge: {
    title: "Reta a un amigo",
    lead: "Esconde una flota y envía su enlace. Quien lo abra la cazará a su ritmo, y tú verás cómo le fue.",
    hide: "Esconder una flota",
    hideOne: "Devolver el reto",
    placing: "Esconde tu flota",
    placingDetail: "Pulsa Listo y tendrás el enlace. Luego ya no podrás moverla.",
    hidden: "Tu flota está escondida",
    send: "Envía este enlace a quien quieras. No revela nada.",
    qrCode: "Código QR del enlace del reto",
    tryIt: "Pruébalo tú",
    yourFleet: "Tu flota oculta",
    from: (sender) => (sender === null ? "Una flota oculta" : `La flota de ${sender}`),
    hunt: "Reto",
    about:
      "Tienes un intento, sin reloj. Tu nombre y tu resultado los verán quien envió el reto y quienes lo terminen.",
    aboutOwn: "Es tu propia flota, así que tu intento no cuenta.",
    toResults: "Volver a los resultados",
    results: "Resultados",
    player: "Jugador",
    master: "Maestro (par)",
    nobody: "Nadie la ha hundido todavía.",
    more: (count) => plural(count, { one: "Ha terminado # más.", other: "Han terminado # más." }),
    sent: "Tus retos",
    sentOn: (at, zone) => `Reto del ${day(at, zone)}`,
    all: "Todos tus retos",
    missing: {
      title: "Ese reto no existe",
      detail: "Este enlace no lleva a ninguna flota oculta. Comprueba que se copió entero.",
    },
  },
  backToResult: "Volver a tu resultado",
};
