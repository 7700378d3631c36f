import type { Tally } from "../../../src/features/account-data/index.ts";
import type { Messages } from "../messages.ts";
import { list, plural } from "./formats.ts";
import { guestNames } from "./guest-names.ts";

const minutes = (count: number): string => plural(count, { one: "# minuto", other: "# minutos" });

function things({ coins, cosmetics, matches, hunts, challenges, stars, medals, bots }: Tally): string {
  const counted = [
    coins > 0 && plural(coins, { one: "# moeda", other: "# moedas" }),
    cosmetics > 0 && plural(cosmetics, { one: "# visual", other: "# visuais" }),
    matches > 0 && plural(matches, { one: "# partida", other: "# partidas" }),
    hunts > 0 && plural(hunts, { one: "# caçada", other: "# caçadas" }),
    challenges > 0 && plural(challenges, { one: "# desafio", other: "# desafios" }),
    stars > 0 && plural(stars, { one: "# estrela", other: "# estrelas" }),
    medals > 0 && plural(medals, { one: "# medalha", other: "# medalhas" }),
    bots > 0 && plural(bots, { one: "# bot", other: "# bots" }),
  ];
  return list(["o nome", ...counted.filter((part) => part !== false)]);
}

export const account: Messages["account"] = {
  refusals: {
    "name-length": ({ shortest, longest }) => `Um nome tem de ${shortest} a ${longest} caracteres.`,
    "name-characters": () => "Esse nome tem caracteres ocultos ou empilhados. Tente digitar de novo.",
    "name-reserved": () => "Esse nome pode ser confundido com um bot ou outra pessoa. Escolha outro.",
    "name-unsuitable": () => "Esse nome não pode ser usado aqui. Escolha outro.",
    "name-given": () => "Neste servidor os nomes são dados, não escolhidos.",
    "bad-address": () => "Isso não parece um e-mail. Confira e tente de novo.",
    "mail-refused": () => "Não foi possível enviar o e-mail para esse endereço. Confira-o ou tente outro.",
    "mail-failed": () => "Não foi possível enviar o e-mail. Tente de novo mais tarde.",
    "code-shape": ({ digits }) => `O código são os ${digits} dígitos do e-mail.`,
    "wrong-code": () => "O código não é esse. Veja o e-mail mais recente e tente de novo.",
    "code-gone": () => "Esse código expirou ou já foi usado. Peça um novo.",
    "too-many-mails": ({ minutes: wait }) => `Foram pedidos códigos demais. Tente de novo em ${minutes(wait)}.`,
    "too-many-tries": ({ minutes: wait }) => `Foram feitas tentativas demais. Peça um novo código em ${minutes(wait)}.`,
  },
  title: "Sua conta",
  noAccount: "Você ainda não tem conta. Ela é criada ao jogar, marcar presença ou salvar um nome, sem cadastro.",
  done: {
    name: "Nome salvo.",
    linked: "E-mail vinculado. Ele já pode recuperar esta conta.",
    unlinked: "E-mail removido.",
    recovered: "Que bom ver você de novo. Este navegador está conectado.",
    "signed-out": "Você saiu da conta.",
    deleted: "Sua conta foi excluída.",
  },
  guestNames,
  nameTitle: "Nome",
  nameDetail: "Adversários e espectadores veem este nome.",
  masked: (name: string): string => `Seu nome não pode ser mostrado aqui, então os outros veem você como ${name}.`,
  nameLabel: "Seu nome",
  saveName: "Salvar nome",
  emailTitle: "Recuperação",
  unlinked:
    "Esta conta vive neste navegador e se perde se você apagar os dados dele. Um e-mail a traz de volta e não é usado para mais nada.",
  whyLink: "Um e-mail traz a conta de volta em outro aparelho e não é usado para mais nada.",
  linked: (address) => `${address} pode recuperar esta conta.`,
  emailLabel: "E-mail",
  newEmailLabel: "Trocar por outro e-mail",
  sendCode: "Enviar código",
  removeEmail: "Remover e-mail",
  removeTitle: "Remover seu e-mail?",
  removeDetail: "A conta passa a viver só nos navegadores conectados e se perde se os dados deles forem apagados.",
  codeSent: (address, lasts) =>
    `Um código está a caminho de ${address}. Ele vale neste navegador por ${minutes(lasts)}.`,
  codeMaybeSent: (address, lasts) =>
    `Se ${address} estiver vinculado a uma conta, um código está a caminho. Ele vale neste navegador por ${minutes(lasts)}.`,
  fromOperator:
    "Este servidor não envia e-mails. Peça o código a quem o administra, que vai encontrá-lo na caixa de saída.",
  codeLabel: "Código",
  confirm: "Confirmar",
  againLabel: "Não chegou? Confira o endereço e peça de novo",
  recoverTitle: "Recupere sua conta",
  recoverDetail: "Digite o e-mail que você vinculou. Um só código traz de volta seu nome, partidas, moedas e visuais.",
  recoverLink: "Recuperar uma conta de outro aparelho",
  switchTitle: (name) => `Trocar para ${name}?`,
  belongsTo: (address, name) => `${address} pertence à conta ${name}.`,
  leftBehind: (name, tally) =>
    `A conta de visitante deste navegador, ${name}, seria perdida para sempre, com ${things(tally)}.`,
  staysRecoverable: (name, address) => `${name} fica como está, e ${address} pode recuperar essa conta.`,
  switch: "Trocar de conta",
  stay: (name) => `Continuar como ${name}`,
  dataTitle: "Seus dados",
  download: "Baixar meus dados",
  signOut: "Sair da conta",
  signOutEverywhere: "Sair de todos os aparelhos",
  signOutTitle: "Sair e perder esta conta?",
  signOutDetail: (tally) =>
    `Ela não tem e-mail, então não haverá como recuperar ${things(tally)}. Vincule um antes para não perdê-la.`,
  delete: "Excluir minha conta",
  deleteTitle: (name) => `Excluir a conta ${name}?`,
  deleteDetail: (tally) =>
    `Ela some para sempre, com ${things(tally)}. Uma partida em andamento vira derrota, e seus adversários verão um jogador excluído.`,
  keep: "Manter",
};
