import type { Messages } from "../messages.ts";

export const about: Messages["about"] = {
  title: "Sobre",
  thisServer:
    "Qualquer pessoa pode hospedar o Flotilla. Este servidor tem a sua própria administração, que cuida dele e dos seus dados. Nada aqui custa dinheiro.",
  conduct: "Jogo limpo",
  conductDetail:
    "Escolha um nome que qualquer pessoa possa ler e jogue as suas próprias partidas. Você pode denunciar ou bloquear alguém pelo perfil ou pelo menu de uma partida. A administração pode redefinir um nome, tirar alguém do ranking e suspender ou excluir uma conta, e sempre diz o motivo.",
  contact: "Falar com a administração",
  noContact: "A administração não informou um endereço. Pergunte a quem enviou o link.",
};
