import type { Messages } from "../messages.ts";

export const captains: Messages["captains"] = {
  cadet: {
    title: "O Cadete",
    bot: "Bot Cadete",
    hint: "É meu primeiro dia! Vamos aprender juntos?",
    beaten: "Muito bem! Você já pode ir para o mar aberto.",
    winning: "Sorte de principiante! Vamos de novo?",
    lesson: "Afunde o que acertar. O resto do navio fica bem ao lado do acerto, e dois acertos mostram a direção dele.",
  },
  fisherman: {
    title: "O Pescador",
    bot: "Bot Pescador",
    hint: "Lanço minhas redes de oeste a leste, e nunca muito ao sul.",
    beaten: "Fui fisgado, e bem de lado.",
    winning: "Você pescou de cima a baixo, e eu nadei de lado.",
    lesson:
      "O Pescador põe todos os navios na horizontal, nas seis linhas de cima. Depois de um acerto, atire só à esquerda e à direita.",
  },
  smuggler: {
    title: "A Contrabandista",
    bot: "Bot Contrabandista",
    hint: "Nunca navego sem terra à vista.",
    beaten: "Mas ninguém nunca olha na costa…",
    winning: "Tanto mar para procurar, e eu só na beirada.",
    lesson:
      "A Contrabandista põe todos os navios na costa, as casas da borda. Muita gente faz isso, então nunca se esqueça da costa.",
  },
  navigator: {
    title: "A Navegadora",
    bot: "Bot Navegadora",
    hint: "O X marca o lugar, de canto a canto.",
    beaten: "Você não estava em nenhum dos meus mapas.",
    winning: "Bem onde as linhas diziam.",
    lesson: "A Navegadora procura primeiro nas duas diagonais longas. Esconda-se longe delas, no meio de cada costa.",
  },
  merchant: {
    title: "A Mercadora",
    bot: "Bot Mercadora",
    hint: "Meus navios são preciosos. Eles viajam juntos.",
    beaten: "Todos os meus ovos numa cesta, e você a achou.",
    winning: "A união faz a força, meu bem.",
    lesson: "A Mercadora junta a frota num quadrado de seis por seis. Quando achar um navio, procure ao redor dele.",
  },
  keeper: {
    title: "O Faroleiro",
    bot: "Bot Faroleiro",
    hint: "Minha luz começa no norte e desce devagar para o sul.",
    beaten: "Os menores botes escapam de qualquer luz.",
    winning: "Aqui em cima, nada fica muito tempo no escuro.",
    lesson:
      "O Faroleiro procura da linha de cima para baixo. Os menores navios são os últimos a aparecer, então capriche ao escondê-los.",
  },
  gunner: {
    title: "O Artilheiro",
    bot: "Bot Artilheiro",
    hint: "Canhão pesado pede alto-mar. Nada de raso para mim!",
    beaten: "Perdi no canhão! Preciso me sentar.",
    winning: "Mais navios, mais canhões. Bum!",
    lesson:
      "O Artilheiro nunca encosta na costa. Na salva, cada navio que você afunda tira um tiro dele, então afunde um logo.",
  },
  diver: {
    title: "A Mergulhadora",
    bot: "Bot Mergulhadora",
    hint: "Quanto mais fundo eu vou, mais segura me sinto.",
    beaten: "Glub. Você foi mesmo a fundo.",
    winning: "Você mal molhou os pés.",
    lesson:
      "A Mergulhadora fica nas cinco linhas de baixo. Gaste suas armas onde pode haver navios, e elas acham muito mais.",
  },
  duellist: {
    title: "O Duelista",
    bot: "Bot Duelista",
    hint: "Uma frota, dois caçadores, nenhuma desculpa.",
    beaten: "Touché. Você foi mais veloz.",
    winning: "Bela tentativa. Na próxima, repare nos vãos.",
    lesson: "Num duelo, só a mira conta. Antes de cada tiro, veja se o menor navio à tona ainda cabe ali.",
  },
  corsair: {
    title: "A Corsária",
    bot: "Bot Corsária",
    hint: "Luto melhor com duas paredes às costas.",
    beaten: "Encurralada num canto! Bem a calhar.",
    winning: "Um acerto, e não paro mais de atirar.",
    lesson: "A Corsária tem um navio em cada canto. Quando acertar mantém a vez, comece pelos tiros certos.",
  },
  commodore: {
    title: "O Comodoro",
    bot: "Bot Comodoro",
    hint: "Contagem! Dois, quatro, seis, oito, dez!",
    beaten: "Muito irregular. Dispensar!",
    winning: "A ordem vence o caos, como sempre.",
    lesson:
      "Os navios do Comodoro ficam ao longo das linhas pares ou das colunas B, D, F, H e J. Todos cruzam uma casa como B2 ou D4, então 25 tiros acham todos.",
  },
  admiral: {
    title: "A Almirante",
    bot: "Bot Almirante",
    hint: "Li todos os seus diários de bordo.",
    beaten: "Você me surpreendeu. Isso é raro.",
    winning: "Você não larga seus hábitos.",
    lesson: "A Almirante aprende onde você se esconde e onde procura primeiro. Contra ela, não tenha hábito nenhum.",
  },
};
