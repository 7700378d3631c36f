import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const home: Messages["home"] = {
  title: "Flotilla · el juego naval de flotas ocultas",
  headline: "Encuéntralos primero.",
  lead: "Esconde cinco barcos, dispara por turnos y hunde la otra flota. Sin descargas ni registro.",
  quickMatch: "Partida rápida",
  createRoom: "Crear sala",
  roomOptions: "Opciones de sala",
  running: "Tienes una partida en curso",
  versus: (name) => `Tú contra ${name}`,
  openTable: "Partida rápida",
  openRoom: "Tu sala",
  resume: "Seguir",
  offline: "Juega contra un bot o comparte el teléfono con alguien.",
  offlineKept: "Tras esta visita, funciona hasta en un avión.",
  playBot: "Contra un bot",
  openWithOptions: "Abrir esta sala",
  nobodyPlaying: "Mar en calma. Zarpa tú primero.",
  dailyWaits: "La flota de hoy te espera",
  playing: (count) => plural(count, { other: "# jugando ahora" }),
};
