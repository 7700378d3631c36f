import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const medals: Messages["medals"] = {
  all: {
    "first-win": { name: "Primera victoria", how: "Hunde una flota entera." },
    "ten-wins": { name: "Pie marinero", how: "Hunde diez flotas." },
    "fifty-wins": { name: "Terror de los mares", how: "Hunde cincuenta flotas." },
    streak: { name: "Viento en popa", how: "Gana cinco partidas seguidas." },
    friendly: { name: "Camaradas", how: "Juega una partida con un amigo hasta el final." },
    stranger: { name: "Mar abierto", how: "Gana una partida rápida." },
    unscathed: { name: "Sanos y salvos", how: "Gana sin perder ningún barco." },
    comeback: { name: "Cambio de marea", how: "Gana tras ir tres barcos por detrás." },
    "close-call": { name: "Por los pelos", how: "Gana cuando a tu flota solo le quede una casilla." },
    "lucky-start": { name: "Con buen pie", how: "Acierta tu primer disparo." },
    sharpshooter: { name: "Tiro certero", how: "Gana en el mar grande con 30 disparos o menos, fuera de la travesía." },
    "on-a-roll": { name: "Fuego graneado", how: "Acierta siete veces seguidas." },
    double: { name: "Dos de un golpe", how: "Hunde dos barcos en una jugada." },
    torpedo: { name: "Directo al blanco", how: "Hunde un barco con un torpedo." },
    "all-rounder": { name: "Todoterreno", how: "Gana una partida de cada modo." },
    master: { name: "Más que el Maestro", how: "Vence al bot Maestro." },
    admiral: { name: "Indescifrable", how: "Vence al bot Almirante." },
    "first-sea": { name: "Adiós a los bajíos", how: "Gana las cuatro primeras islas de la travesía." },
    voyage: { name: "¡Tierra a la vista!", how: "Gana las doce islas." },
    "all-stars": { name: "Cielo estrellado", how: "Consigue las 36 estrellas." },
  },
  title: "Medallas",
  lead: "Cualquier partida en línea jugada hasta el final puede darte una. Nunca cuestan ni dan monedas.",
  held: (count, of) => `${count} de ${of}`,
  newMedals: (count) => plural(count, { one: "Una medalla nueva", other: "# medallas nuevas" }),
  notYet: "Aún sin conseguir.",
  prize: (prize) => `Premio: ${prize}`,
  earn: "Conseguir",
};
