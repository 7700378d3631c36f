import type { Messages } from "../messages.ts";

export const developers: Messages["developers"] = {
  refusals: {
    "too-many-bots": ({ most }) => `Puedes tener ${most} bots. Elimina uno para crear otro.`,
    "same-name": () => "Ya tienes un bot con ese nombre. Si perdiste su token, cámbialo.",
  },
  title: "Programa un bot",
  lead: "Crea un bot, ejecuta un ejemplo, cambia una función y mira en qué puesto queda.",
  tagged: (name: string): string => `Bot · ${name}`,
  own: "Tus bots",
  name: "Un nombre para tu bot",
  create: "Crear bot",
  tokenOf: (name: string): string => `El token de ${name}`,
  shownOnce:
    "Cópialo ahora: solo se muestra esta vez. Quien lo tenga puede jugar como este bot. Los comandos de abajo ya lo incluyen.",
  token: "Cambiar token",
  delete: "Eliminar bot",
  deleteTitle: (name: string): string => `¿Eliminar a ${name}?`,
  deleteDetail: "Se borra para siempre, con sus series y su puesto en la tabla.",
  starters: "Ejecuta un ejemplo",
  startersDetail:
    "Cada uno es un archivo corto que no necesita paquetes. Juega una partida contra uno de nuestros bots. Para mejorarlo, cambia su función «choose».",
  modesDetail: "Añade uno de estos al final del comando:",
  modes: [
    "Caza 200 flotas y da su media de disparos. No cuenta.",
    "Hace cinco series que cuentan y gana un puesto en la tabla.",
    "Entra en una sala para que tú o un amigo juguéis contra él.",
    "Se inscribe en un torneo que permita bots.",
  ],
  reference: "Referencia de la API",
};
