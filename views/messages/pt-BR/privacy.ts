import type { Messages } from "../messages.ts";

export const privacy: Messages["privacy"] = {
  title: "Privacidade",
  lead: "Sem anúncios, sem rastreadores e sem nada de outros sites. Só olhar não cria conta.",
  kept: "O que este servidor guarda, por quê e por quanto tempo",
  topics: {
    account: {
      title: "Sua conta",
      detail:
        "Seu nome, fuso horário, moedas e enfeites, e um código para cada navegador conectado, para o jogo reconhecer você. Ficam até você excluir a conta. Um convidado sem nada a perder é apagado após 30 dias de ausência.",
    },
    email: {
      title: "Seu e-mail, se você informar",
      detail:
        "Serve só para recuperar a conta e fica até você removê-lo. Um código enviado dura 10 minutos e é apagado na hora seguinte. Também anotamos que você foi avisado sobre vincular um.",
    },
    play: {
      title: "Partidas e caçadas",
      detail:
        "Frotas, tiros, horários e análises, para que uma partida sobreviva a uma falha e possa ser revista. Qualquer pessoa pode ver uma partida rápida ou pública, e as outras pelo link. Partidas e desafios ficam para sempre, sem o seu nome depois que você exclui a conta. As caçadas vão com a conta.",
    },
    progress: {
      title: "Pontos, estrelas e medalhas",
      detail:
        "Ficam com a sua conta. Seu perfil mostra a todos seu nome, pontos, medalhas e partidas públicas. O Almirante aprende com as suas partidas terminadas, a menos que você peça para esquecê-las.",
    },
    friends: {
      title: "Amigos e mensagens",
      detail:
        "Quem você adicionou, removeu ou bloqueou, sua última frase em cada partida e se você as silenciou ficam com a sua conta. Convites e avisos não lidos são apagados após 30 dias.",
    },
    tournaments: {
      title: "Torneios",
      detail:
        "Quem organizou e participou, com quais nomes, e os resultados. Quem tem o código vê os nomes e resultados, que ficam para sempre. Se você excluir a conta, aparece como jogador excluído.",
    },
    bots: {
      title: "Seus bots, se você criar algum",
      detail:
        "Os nomes, um hash de cada token, as partidas e as últimas 25 séries de cada tipo. Qualquer pessoa vê os resultados. Eles somem quando você os exclui ou exclui a conta.",
    },
    push: {
      title: "Notificações, se você ativar",
      detail:
        "O endereço de notificações e o idioma do seu navegador, até você desativá-las ou sair. Cada aviso viaja cifrado pelo serviço do fabricante do navegador.",
    },
    moderation: {
      title: "Denúncias e medidas da administração",
      detail:
        "Uma denúncia fica por 90 dias, para manter o jogo justo. A pessoa denunciada não a vê. As medidas sobre a sua conta ficam com ela, e o motivo de uma exclusão, por 30 dias. Um registro dessas medidas fica para sempre, com o identificador do seu perfil e sem nome.",
    },
    network: {
      title: "Seu endereço de rede",
      detail:
        "É contado na memória para conter abusos, e o jogo não o registra. Quando você pede um código por e-mail, um hash dele e do e-mail fica guardado por até duas horas. O mesmo vale para uma tentativa de entrar como administração.",
    },
  },
  mailServer: "Os e-mails passam pelo servidor de e-mail da administração.",
  outbox:
    "Este servidor grava cada e-mail em um arquivo em vez de enviá-lo. O arquivo fica até a administração apagá-lo.",
  deleting: "Download, exclusão e cópias",
  deletingDetail: "Você pode baixar seus dados ou excluir a conta na hora, sem pedir a ninguém.",
  dailyBackups: (count: number): string =>
    `Este servidor faz uma cópia a cada dia em que funciona. Dados excluídos continuam nessas cópias até elas serem substituídas, normalmente em ${count} dias.`,
  ownBackups: "A administração pode guardar cópias próprias pelo tempo que decidir.",
  cookiesTitle: "Os cookies",
  cookies: {
    flotilla: "Mantém você conectado desde a primeira ação. Dura 400 dias a partir da última visita.",
    "flotilla-code": "Liga um código enviado a este navegador por 20 minutos.",
    "flotilla-admin": "Conecta a administração por 12 horas. Jogadores nunca o recebem.",
    "flotilla-bot": "Leva o novo token de um bot à página que o mostra, por um minuto.",
    language: "Seu idioma por um ano, se você escolher um.",
    theme: "Claro ou escuro por um ano, se você escolher.",
    test: "Verifica por um segundo se os cookies funcionam.",
  },
  onDevice:
    "Seu navegador também guarda suas configurações, os jogos offline e o placar. Eles nunca saem do seu aparelho.",
};
