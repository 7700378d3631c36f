import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { review } from "./review.ts";
import { day } from "./time-formats.ts";

const shots = (count: number): string => plural(count, { one: "# tiro", other: "# tiros" });
// “26 de dez. de 2026” is too long for the heading of a sea.
const date = (utcDay: string): string => day(Date.parse(utcDay), "UTC").replaceAll(" de ", " ");
const toPar = (count: number, par: number): string =>
  count === par ? "igual à meta" : `${signed(count - par)} em relação à meta`;
const streak = (count: number): string => plural(count, { one: "Sequência: # dia", other: "Sequência: # dias" });

export const hunts: Messages["hunts"] = {
  shotsFired: (count) => plural(count, { one: "# tiro dado", other: "# tiros dados" }),
  begin: "Afunde a frota toda com o mínimo de tiros.",
  sunkIn: (count) => `Afundada em ${shots(count)}`,
  againstPar: (count, par) => {
    if (par === null) return "O Mestre ainda está calculando a meta.";
    return count === par
      ? "Igual à meta."
      : `${shots(Math.abs(count - par))} a ${count < par ? "menos" : "mais"} que a meta.`;
  },
  rules: "Há cinco navios na horizontal ou na vertical, e nenhum toca outro, nem nos cantos. Ninguém revida.",
  result: "Seu resultado",
  shots: "Tiros",
  par: "Meta",
  pending: "…",
  terms: "A meta é a mediana de 21 caçadas do Mestre.",
  stillWorking: "Alguns números ainda estão sendo calculados.",
  lookAgain: "Atualizar",
  refusals: {
    stale: () => "A caçada já tinha avançado, e esse tiro não saiu. O mar está assim.",
    "match-over": () => "Esta caçada terminou.",
  },
  daily: {
    title: "Caçada diária",
    lead: "Uma frota escondida por dia, a mesma para todos. Afunde-a com menos tiros que o Mestre e mantenha sua sequência.",
    practiceTitle: "Caçada de treino",
    date,
    about: "Uma frota por dia, a mesma para todos. Você tem uma tentativa, sem relógio, e pode terminar depois.",
    aboutPractice: "A frota de um dia passado, para treinar. Não conta para a sequência.",
    overtaken: "Um novo dia começou. Esta caçada ainda conta para o dia em que você a iniciou.",
    streak,
    spread: "Como os outros se saíram",
    spreadLabel: (hunters, fewest, most) =>
      `${plural(hunters, { one: "# resultado", other: "# resultados" })}, de ${fewest} a ${shots(most)}`,
    spreadNote: (hunters) =>
      `${plural(hunters, { one: "# jogador terminou", other: "# jogadores terminaram" })}. Só conta quem já estava aqui antes desse dia.`,
    noSpread: "Nenhum resultado ainda. Só conta quem já estava aqui antes desse dia.",
    you: "Você",
    share: "Compartilhe seu resultado",
    copy: "Copiar resultado",
    shareText: (result) =>
      [
        `Flotilla, caçada ${result.practice ? "de treino" : "diária"}, ${date(result.day)}`,
        result.par === null ? shots(result.shots) : `${shots(result.shots)} (${toPar(result.shots, result.par)})`,
        result.marks &&
          `${review.aim} ${review.aimFigure(result.marks.aim)} · ${review.luck} ${review.luckFigure(result.marks.luck)}`,
        result.streak > 1 && streak(result.streak),
        result.link,
      ]
        .filter(Boolean)
        .join("\n"),
    next: "Uma nova frota se esconde à meia-noite.",
    nextInUtc: "Uma nova frota se esconde à meia-noite (UTC).",
    days: "Dias",
    today: "Hoje",
    dayState: (count, over, today) => (over ? shots(count) : count > 0 ? "Terminar" : today ? "Jogar" : "Treinar"),
    noSuchDay: { title: "Não há caçada nesse dia", detail: "Há uma para hoje e uma para cada dia do último ano." },
    notOver: {
      title: "Esse dia ainda não acabou em todo lugar",
      detail: "A frota dele abre para treino quando o dia terminar no mundo inteiro.",
    },
    toToday: "Caçada de hoje",
  },
  challenge: {
    title: "Desafie um amigo",
    lead: "Esconda uma frota e envie o link. Quem abrir caça a sua frota quando quiser, e você vê como se saiu.",
    hide: "Esconder uma frota",
    hideOne: "Devolver o desafio",
    placing: "Esconda sua frota",
    placingDetail: "Aperte Pronto para gerar o link. Depois, os navios não se movem.",
    hidden: "Sua frota está escondida",
    send: "Envie este link a quem quiser. Ele não revela nada.",
    qrCode: "Código QR do link do desafio",
    tryIt: "Tente você também",
    yourFleet: "Sua frota escondida",
    from: (sender) => (sender === null ? "Uma frota escondida" : `Frota de ${sender}`),
    hunt: "Desafio",
    about:
      "Você tem uma tentativa, sem relógio. Seu nome e resultado aparecem para quem enviou e para quem mais terminar.",
    aboutOwn: "Esta frota é sua, então sua tentativa não conta.",
    toResults: "Voltar aos resultados",
    results: "Resultados",
    player: "Jogador",
    master: "Mestre (meta)",
    nobody: "Ninguém a afundou ainda.",
    more: (count) => plural(count, { one: "Mais # terminou.", other: "Mais # terminaram." }),
    sent: "Seus desafios",
    sentOn: (at, zone) => `Desafio de ${day(at, zone)}`,
    all: "Todos os seus desafios",
    missing: {
      title: "Esse desafio não existe",
      detail: "Este link não leva a nenhuma frota escondida. Confira se ele foi copiado inteiro.",
    },
  },
  backToResult: "Voltar ao seu resultado",
};
