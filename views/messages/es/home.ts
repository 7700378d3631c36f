import type { Messages } from "../messages.ts";

export const home: Messages["home"] = {
  title: "Flotilla · el juego naval de flotas ocultas",
  headline: "Hay cinco barcos ahí fuera. Encuéntralos primero.",
  lead: "Sin descargas ni registro. Juega con un desconocido, un amigo o un bot que no espía.",
  quickMatch: "Partida rápida",
  createRoom: "Crear sala",
  roomOptions: "Opciones de sala",
  picture: "Un mar enemigo con un barco hundido, dos aciertos y algunos fallos",
  running: "Tienes una partida en curso",
  versus: (name) => `Tú contra ${name}`,
  openTable: "Partida rápida",
  openRoom: "Tu sala",
  resume: "Volver a la partida",
  botTitle: "Reta a un bot",
  bot: "Una partida en línea, con reloj.",
  offlineTitle: "No necesitas conexión",
  offline: "Juega contra un bot o comparte el teléfono con alguien.",
  offlineKept: "Tras esta visita, funciona hasta en un avión.",
};
