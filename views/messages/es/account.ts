import type { Tally } from "../../../src/features/account-data/index.ts";
import type { Messages } from "../messages.ts";
import { list, plural } from "./formats.ts";
import { guestNames } from "./guest-names.ts";

const minutes = (count: number): string => plural(count, { one: "# minuto", other: "# minutos" });

function things({ coins, cosmetics, matches, hunts, challenges, stars, medals, bots }: Tally): string {
  const counted = [
    coins > 0 && plural(coins, { one: "# moneda", other: "# monedas" }),
    cosmetics > 0 && plural(cosmetics, { one: "# adorno", other: "# adornos" }),
    matches > 0 && plural(matches, { one: "# partida", other: "# partidas" }),
    hunts > 0 && plural(hunts, { one: "# cacería", other: "# cacerías" }),
    challenges > 0 && plural(challenges, { one: "# reto", other: "# retos" }),
    stars > 0 && plural(stars, { one: "# estrella", other: "# estrellas" }),
    medals > 0 && plural(medals, { one: "# medalla", other: "# medallas" }),
    bots > 0 && plural(bots, { one: "# bot", other: "# bots" }),
  ];
  return list(["su nombre", ...counted.filter((part) => part !== false)]);
}

export const account: Messages["account"] = {
  refusals: {
    "name-length": ({ shortest, longest }) => `Un nombre tiene de ${shortest} a ${longest} caracteres.`,
    "name-characters": () => "Ese nombre tiene caracteres ocultos o amontonados. Prueba a escribirlo de nuevo.",
    "name-reserved": () => "Podría confundirse con un bot o con otra persona. Elige otro nombre.",
    "name-unsuitable": () => "Ese nombre no se puede usar aquí. Elige otro.",
    "name-given": () => "En este servidor los nombres se asignan, no se eligen.",
    "bad-address": () => "Eso no parece una dirección de correo. Revísala y vuelve a intentarlo.",
    "mail-refused": () => "No se pudo enviar el correo a esa dirección. Revísala o prueba con otra.",
    "mail-failed": () => "No se pudo enviar el correo. Inténtalo más tarde.",
    "code-shape": ({ digits }) => `El código son los ${digits} dígitos del correo.`,
    "wrong-code": () => "Ese no es el código. Mira el correo más reciente y vuelve a intentarlo.",
    "code-gone": () => "Ese código caducó o ya se usó. Pide uno nuevo.",
    "too-many-mails": ({ minutes: wait }) =>
      `Se han pedido demasiados códigos. Vuelve a intentarlo en ${minutes(wait)}.`,
    "too-many-tries": ({ minutes: wait }) => `Se han probado demasiados códigos. Pide uno nuevo en ${minutes(wait)}.`,
  },
  title: "Tu cuenta",
  noAccount: "Aún no tienes cuenta. Se crea sola al jugar, pasar lista o guardar un nombre, sin registro.",
  done: {
    name: "Nombre guardado.",
    linked: "Correo vinculado. Ya sirve para recuperar esta cuenta.",
    unlinked: "Correo eliminado.",
    recovered: "Hola de nuevo. Has iniciado sesión en este navegador.",
    "signed-out": "Has cerrado la sesión.",
    deleted: "Tu cuenta se ha eliminado.",
  },
  guestNames,
  nameTitle: "Nombre",
  nameDetail: "Lo ven tus rivales y los espectadores.",
  masked: (name: string): string => `Tu nombre no se puede mostrar aquí, así que los demás te ven como ${name}.`,
  nameLabel: "Tu nombre",
  saveName: "Guardar nombre",
  emailTitle: "Recuperación",
  unlinked:
    "Esta cuenta vive en este navegador y se pierde si borras sus datos. Un correo permite recuperarla y no se usa para nada más.",
  whyLink: "Un correo permite recuperar la cuenta en otro dispositivo y no se usa para nada más.",
  linked: (address) => `Puedes recuperar esta cuenta con ${address}.`,
  emailLabel: "Correo electrónico",
  newEmailLabel: "Cambiar a otro correo",
  sendCode: "Enviar código",
  removeEmail: "Quitar correo",
  removeTitle: "¿Quitar tu correo?",
  removeDetail: "La cuenta vivirá solo en los navegadores con sesión iniciada y se perderá si borras sus datos.",
  codeSent: (address, lasts) =>
    `Hay un código de camino a ${address}. Sirve en este navegador durante ${minutes(lasts)}.`,
  codeMaybeSent: (address, lasts) =>
    `Si ${address} está vinculado a una cuenta, hay un código de camino. Sirve en este navegador durante ${minutes(lasts)}.`,
  fromOperator:
    "Este servidor no envía correos. Pide el código a quien lo administra, que lo encontrará en la bandeja de salida.",
  codeLabel: "Código",
  confirm: "Confirmar",
  againLabel: "¿No llega? Revisa la dirección y pídelo otra vez",
  recoverTitle: "Recupera tu cuenta",
  recoverDetail:
    "Escribe el correo que vinculaste. Con un solo código recuperas tu nombre, partidas, monedas y adornos.",
  recoverLink: "Recuperar una cuenta de otro dispositivo",
  switchTitle: (name) => `¿Cambiar a ${name}?`,
  belongsTo: (address, name) => `${address} pertenece a la cuenta ${name}.`,
  leftBehind: (name, tally) =>
    `La cuenta de invitado de este navegador, ${name}, se perdería para siempre, con ${things(tally)}.`,
  staysRecoverable: (name, address) => `${name} queda como está y se puede recuperar con ${address}.`,
  switch: "Cambiar de cuenta",
  stay: (name) => `Seguir como ${name}`,
  dataTitle: "Tus datos",
  download: "Descargar mis datos",
  signOut: "Cerrar sesión",
  signOutEverywhere: "Cerrar todas las sesiones",
  signOutTitle: "¿Cerrar sesión y perder esta cuenta?",
  signOutDetail: (tally) =>
    `No tiene correo, así que no habrá forma de recuperar ${things(tally)}. Vincula uno antes para conservarla.`,
  delete: "Eliminar mi cuenta",
  deleteTitle: (name) => `¿Eliminar la cuenta ${name}?`,
  deleteDetail: (tally) =>
    `Desaparece para siempre, con ${things(tally)}. Si hay una partida en curso, la pierdes, y tus rivales verán un jugador eliminado.`,
  keep: "Conservar",
};
