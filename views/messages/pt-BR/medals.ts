import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const medals: Messages["medals"] = {
  all: {
    "first-win": { name: "Primeira vitória", how: "Afunde uma frota inteira." },
    "ten-wins": { name: "Pé de marinheiro", how: "Afunde dez frotas." },
    "fifty-wins": { name: "Terror dos mares", how: "Afunde cinquenta frotas." },
    streak: { name: "Vento em popa", how: "Vença cinco partidas seguidas." },
    friendly: { name: "Camaradas", how: "Jogue uma partida com um amigo até o fim." },
    stranger: { name: "Mar aberto", how: "Vença uma partida rápida." },
    unscathed: { name: "Sãos e salvos", how: "Vença sem perder nenhum navio." },
    comeback: { name: "Virada da maré", how: "Vença depois de ficar três navios atrás." },
    "close-call": { name: "Por um triz", how: "Vença com só uma casa da sua frota restando." },
    "lucky-start": { name: "Pé direito", how: "Acerte o primeiro tiro." },
    sharpshooter: { name: "Tiro certeiro", how: "Vença no mar grande com até 30 tiros, fora da viagem." },
    "on-a-roll": { name: "Fogo cerrado", how: "Acerte sete vezes seguidas." },
    double: { name: "Dois de uma vez", how: "Afunde dois navios numa jogada." },
    torpedo: { name: "Direto no alvo", how: "Afunde um navio com um torpedo." },
    "all-rounder": { name: "Versátil", how: "Vença uma partida de cada modo." },
    master: { name: "Além do Mestre", how: "Vença o bot Mestre." },
    admiral: { name: "Indecifrável", how: "Vença o bot Almirante." },
    "first-sea": { name: "Adeus, baixios", how: "Vença as quatro primeiras ilhas da viagem." },
    voyage: { name: "Terra à vista", how: "Vença as doze ilhas." },
    "all-stars": { name: "Céu estrelado", how: "Ganhe as 36 estrelas." },
  },
  title: "Medalhas",
  lead: "Qualquer partida online jogada até o fim pode render uma. Elas nunca custam nem rendem moedas.",
  held: (count, of) => `${count} de ${of}`,
  newMedals: (count) => plural(count, { one: "Uma nova medalha", other: "# novas medalhas" }),
  notYet: "Ainda não conquistada.",
  prize: (prize) => `Prêmio: ${prize}`,
  earn: "Conquistar",
};
