import type { Messages } from "../messages.ts";

export const about: Messages["about"] = {
  title: "Acerca de",
  thisServer:
    "Cualquiera puede alojar Flotilla. Este servidor tiene su propia administración, que cuida de él y de sus datos. Aquí nada cuesta dinero.",
  conduct: "Juego limpio",
  conductDetail:
    "Elige un nombre que cualquiera pueda leer y juega tus propias partidas. Puedes denunciar o bloquear a alguien desde su perfil o desde el menú de una partida. La administración puede restablecer un nombre, retirar a alguien del ranking y suspender o eliminar una cuenta, y siempre dice por qué.",
  contact: "Contactar con la administración",
  noContact: "La administración no ha dado ninguna dirección. Pregunta a quien te envió el enlace.",
};
