import type { Messages } from "../messages.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

export const guide: Messages["guide"] = {
  title: "Como jogar",
  lead: "Duas frotas escondidas, um tiro por vez.",
  contents: "Conteúdo",
  play: "Jogar agora",
  sections: (rules, clocks) => [
    {
      id: "rules",
      title: "Regras",
      entries: [
        ["1. Esconda sua frota", `${words.fleet(rules.size, rules.lengths)} Eles nunca se sobrepõem.`],
        [
          "2. Atire na sua vez",
          "Um sorteio decide quem começa. Escolha uma casa e descubra se errou, acertou ou afundou um navio.",
        ],
        ["3. Afunde todos", "Vence quem afundar primeiro toda a frota inimiga. Então as duas frotas são reveladas."],
      ],
    },
    {
      id: "options",
      title: "Opções",
      entries: [
        [words.noTouch, `${words.noTouchDetail} Ligada na partida rápida.`],
        [
          words.fireAgain,
          `${words.fireAgainDetail} Desligada na partida rápida. Em uma sala ou offline, você escolhe as duas opções.`,
        ],
        [
          `Online: ${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
          online.clocksDetail(clocks.absenceSeconds),
        ],
      ],
    },
    {
      id: "variants",
      title: "Outros modos",
      entries: [
        [
          words.variants.skirmish.name,
          `${words.variants.skirmish.detail} O mar tem 8 por 8, e seus quatro navios não podem se tocar. Escolha uma arma, aperte uma casa para ver o que ela cobre e aperte de novo para usá-la.`,
        ],
        ...weaponTerms(weapons),
        [
          words.variants.salvo.name,
          `${words.variants.salvo.detail} Aperte uma casa para mirar, e de novo se mudar de ideia. Online o tempo é dobrado e, ao zerar, as que faltam são escolhidas automaticamente.`,
        ],
        [
          words.variants["ten-ships"].name,
          `${words.variants["ten-ships"].detail} Costuma ser jogado sem que os navios se toquem.`,
        ],
        [
          words.variants["fair-duel"].name,
          `${words.variants["fair-duel"].detail} Ninguém posiciona navios, e até o fim você só vê quantos tiros, acertos e navios afundados o outro lado tem.`,
        ],
      ],
    },
    { id: "examples", title: "Passo a passo" },
    {
      id: "controls",
      title: "Controles",
      entries: [
        [
          "Mouse ou dedo",
          "Arraste um navio para movê-lo e toque duas vezes para girar. Toque em uma casa inimiga para atirar ou, em uma salva, para mirar.",
        ],
        ["Teclas", "As setas movem. Enter pega, solta e atira. R gira um navio, e Esc o devolve ao lugar."],
        ["Digitando", "Uma casa é E5. Um navio são suas duas pontas, como A1-A5."],
      ],
    },
    {
      id: "tips",
      title: "Dicas",
      entries: [
        ["Pule as diagonais", "Quando os navios não se tocam, as quatro casas na diagonal de um acerto estão vazias."],
        [
          "Siga a linha",
          "Dois acertos em linha mostram a direção do navio. Quando os navios podem se tocar, talvez sejam dois.",
        ],
        ["Procure em xadrez", "Atirando casa sim, casa não, nenhum navio escapa, a não ser os de uma só casa."],
        ["Aumente os intervalos", "Afundados todos os navios de menos de três casas, basta uma casa a cada três."],
        [
          "Entregue pouco",
          "Quando os navios não se tocam, um que afunda libera as casas ao redor. Libera menos na borda ou perto de outro navio.",
        ],
        ["Não repita a formação", "Seu adversário a vê no final. Sortear cria uma nova."],
      ],
    },
    {
      id: "questions",
      title: "Perguntas",
      folded: true,
      entries: [
        [
          "Acertei E5 e E6. E agora?",
          "E4 ou E7, seguindo a linha. Nunca D4 nem F6: quando os navios não se tocam, as duas estão vazias.",
        ],
        ["Preciso baixar algo ou ter e-mail?", "Não. O e-mail é opcional e só serve para recuperar sua conta."],
        [
          "E se eu apagar os dados do navegador?",
          "Você perde as partidas offline, o placar e as configurações. A conta, com moedas e partidas, também se vai, a menos que tenha um e-mail vinculado.",
        ],
        ["Uma partida custa ou rende moedas?", "Nunca. As moedas vêm da presença diária e só compram visuais."],
        ["O bot trapaceia?", "Não. Ele recebe as regras e o resultado dos próprios tiros, nunca a sua frota."],
        [
          "O que as opções fazem?",
          "“Navios não se tocam” mantém água ao redor de cada navio. “Acertou, atira de novo” mantém a sua vez até você errar.",
        ],
        [
          "Como dois jogam em um celular?",
          "Aperte Jogar offline e depois Dois jogadores. Os dois mares ficam ocultos enquanto você passa o celular.",
        ],
        ["Como movo um navio já posicionado?", "Arraste, ou toque nele e depois no mar. Vale até você apertar Pronto."],
      ],
    },
  ],
  legal: "Isso é permitido.",
  shot: (cell, outcome) => `${cell}: ${words.marks[outcome].toLowerCase()}.`,
  keepsTurn: "Ainda é a sua vez.",
  passesTurn: "Vez do adversário.",
  examples: {
    marks: {
      section: "examples",
      title: "Água, acerto e afundado",
      captions: [
        "Uma ondinha é água. A moldura amarela marca o último tiro.",
        "Uma explosão é parte de um navio. Você não sabe de qual.",
        "Acerte todas as casas de um navio, e ele aparece inteiro, com o nome.",
      ],
    },
    touching: {
      section: "examples",
      title: "Contato",
      captions: [
        "Quando os navios podem se tocar, podem ficar lado a lado.",
        "Quando não podem, até um canto é perto demais.",
        "Deixe uma casa de água entre eles.",
      ],
    },
    clearing: {
      section: "examples",
      title: "Casas livres",
      captions: [
        "Aqui os navios não se tocam, e você achou um.",
        "Ele afunda, e pontos marcam as casas ao redor como livres.",
        "Não dá para desperdiçar um tiro em uma casa livre.",
      ],
    },
    again: {
      section: "examples",
      title: "Atirar de novo",
      captions: [
        "Com esta opção, quem acerta continua jogando.",
        "Quem afunda um navio também.",
        "Só um erro passa a vez.",
      ],
    },
    skirmish: {
      section: "variants",
      title: "Armas",
      captions: [
        "O sonar conta as casas de navio no seu quadrado, e sua vez continua.",
        "Um torpedo percorre a linha 4 até acertar. O número do sonar cai a cada acerto.",
        "Uma barragem atira em C4 e nas casas abertas ao lado.",
      ],
    },
    salvo: {
      section: "variants",
      title: "Uma salva",
      captions: [
        "Com dois navios à tona, você dá dois tiros de uma vez.",
        "Os dois caem antes de qualquer casa ficar livre, então o segundo dá na água.",
        "Cada resultado aparece na sua casa.",
      ],
    },
    finishing: {
      section: "examples",
      title: "Terminar um navio",
      captions: [
        "Depois de um acerto, o navio segue para cima, para baixo ou para um dos lados.",
        "Tente um lado.",
        "Tente outro. Dois acertos dão a linha.",
        "Siga até errar em C5 e tente a outra ponta.",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "O xadrez",
      captions: [
        "Atire casa sim, casa não.",
        "Na frota clássica, até o menor navio ocupa duas casas, então nenhum cabe entre os seus tiros.",
        "Metade do mar basta para achar todos.",
      ],
    },
  },
};
