import type { Messages } from "../messages.ts";

export const site: Messages["site"] = {
  language: "pt-BR",
  languageName: "Português",
  languages: "Idioma",
  name: "Flotilla",
  description: "Esconda cinco navios, atire na sua vez e afunde a outra frota. Sem download e sem cadastro.",
  title: (page) => `${page} · Flotilla`,
  navigation: "Site",
  places: { play: "Jogar", watch: "Ao vivo", daily: "Diária", ladder: "Ranking", guide: "Guia", shop: "Loja" },
  account: "Conta",
  playingAs: "Jogando como",
  toDark: "Mudar para o modo escuro",
  toLight: "Mudar para o modo claro",
  playOffline: "Jogar offline",
  needsScripts: "Jogar offline exige JavaScript",
  needsScriptsDetail: "O jogo roda neste aparelho. As partidas online, contra pessoas ou bots, funcionam sem ele.",
  noConnection: "Sem conexão",
  noConnectionDetail:
    "Esta página precisa do servidor, que está fora de alcance agora. Ela carrega sozinha quando a conexão voltar.",
  backHome: "Voltar ao porto",
  placingHint: "Arraste um navio para mover. Dois toques giram.",
  firingHint: "Escolha uma casa inimiga para atirar.",
  stepper: {
    first: "Primeiro",
    previous: "Anterior",
    play: "Reproduzir",
    pause: "Pausar",
    next: "Próximo",
    last: "Último",
    go: "Ir",
  },
};
