import type { Messages } from "../messages.ts";

export const site: Messages["site"] = {
  language: "es",
  languageName: "Español",
  languages: "Idioma",
  name: "Flotilla",
  description: "Esconde cinco barcos, dispara en tu turno y hunde la otra flota. Sin descargas ni registro.",
  title: (page) => `${page} · Flotilla`,
  navigation: "Sitio",
  places: { play: "Jugar", watch: "Ver", daily: "Diaria", ladder: "Ranking", guide: "Guía", shop: "Tienda" },
  account: "Cuenta",
  playingAs: "Juegas como",
  toDark: "Cambiar al modo oscuro",
  toLight: "Cambiar al modo claro",
  playOffline: "Jugar sin conexión",
  needsScripts: "Para jugar sin conexión hace falta JavaScript",
  needsScriptsDetail: "Se ejecuta en este dispositivo. Las partidas en línea, contra personas o bots, no lo necesitan.",
  noConnection: "Sin conexión",
  noConnectionDetail:
    "Esta página necesita el servidor, que ahora no responde. Se cargará sola cuando vuelva la conexión.",
  backHome: "Volver al puerto",
  placingHint: "Arrastra un barco para moverlo. Dos toques lo giran.",
  firingHint: "Elige una casilla enemiga para disparar.",
  stepper: {
    first: "Primero",
    previous: "Anterior",
    play: "Reproducir",
    pause: "Pausa",
    next: "Siguiente",
    last: "Último",
    go: "Ir",
  },
};
