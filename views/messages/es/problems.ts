import type { Messages } from "../messages.ts";
import { duration } from "./time-formats.ts";

export const problems: Messages["problems"] = {
  notice: (title, detail) => `${title}. ${detail}`,
  retryIn: (seconds) => `Vuelve a intentarlo en ${duration(seconds)}.`,
  "not-found": {
    title: "Solo mar abierto",
    detail: "No hay ninguna página en esta dirección. Revisa el enlace o empieza desde el inicio.",
  },
  "no-such-match": {
    title: "Esa partida no existe",
    detail: "Este enlace no lleva a ninguna partida. Comprueba que se copió entero.",
  },
  "no-such-item": {
    title: "La tienda no tiene ese artículo",
    detail: "No se compró nada. Vuelve a abrir la tienda para ver qué hay.",
  },
  "no-such-player": {
    title: "Ese jugador no existe",
    detail: "Puede que haya eliminado su cuenta. Si no, comprueba que el enlace se copió entero.",
  },
  "no-such-puzzle": {
    title: "Ese problema no existe",
    detail: "Un problema sacado de una partida solo se abre para quien hizo el disparo.",
  },
  "island-locked": { title: "Esa isla aún no está abierta", detail: "Gana la isla anterior y tendrás vía libre." },
  "no-such-friend": {
    title: "No está entre tus amigos",
    detail: "Esta página solo se abre para dos personas que han jugado entre sí.",
  },
  "too-many-daily": {
    title: "Demasiadas partidas a la vez",
    detail:
      "Cada persona puede tener 50 partidas de un día por turno, y una de las dos ya las tiene. Hay que terminar una antes.",
  },
  "no-such-tournament": {
    title: "Ese torneo no existe",
    detail: "Comprueba el código o el enlace con quien lo organiza.",
  },
  "room-expired": {
    title: "Esta sala ha caducado",
    detail: "Nadie se unió a tiempo. Pide un enlace nuevo o crea tu propia sala.",
  },
  "room-cancelled": {
    title: "Esta sala se cerró",
    detail: "Quien la creó la ha cancelado. Pídele un enlace nuevo o crea tu propia sala.",
  },
  "variant-fires-once": {
    title: "En este juego no se repite el disparo",
    detail: "El turno pasa siempre al otro bando. Vuelve atrás y elige una de las dos opciones.",
  },
  "salvo-fires-once": {
    title: "En una salva no se repite",
    detail:
      "Sus disparos caen a la vez, así que no hay un único acierto tras el que repetir. Vuelve y elige una de las dos opciones.",
  },
  "duel-fires-once": {
    title: "En un duelo justo no se repite",
    detail: "Conservar el turno delataría un acierto antes de acabar la ronda. Vuelve y elige una de las dos opciones.",
  },
  "signed-out": {
    title: "Tu sesión se cerró",
    detail: "No se cambió nada. Recupera tu cuenta con su correo, o empieza de nuevo como invitado.",
  },
  suspended: {
    title: "Tu cuenta está suspendida",
    detail: "Por ahora no puedes jugar. La página de inicio dice por qué y hasta cuándo.",
  },
  "cookies-needed": {
    title: "Jugar en línea requiere cookies",
    detail:
      "Este navegador no las guarda para este sitio, así que no puede conservar tu puesto. Permítelas y vuelve a intentarlo, o juega sin conexión.",
  },
  "bad-form": {
    title: "No se pudo leer el formulario",
    detail: "No se cambió nada. Vuelve, recarga la página e inténtalo de nuevo.",
  },
  "foreign-origin": {
    title: "Eso vino de otro sitio",
    detail:
      "No se cambió nada. Abre Flotilla en su dirección habitual e inténtalo de nuevo. Si lo administras tú, revisa PUBLIC_URL.",
  },
  "too-large": { title: "Demasiado largo", detail: "No se cambió nada. Vuelve y envía algo más corto." },
  "too-many-requests": {
    title: "Avante despacio",
    detail: "Se han pedido demasiadas páginas a la vez desde tu dispositivo o tu red.",
  },
  "too-many-actions": {
    title: "Avante despacio",
    detail: "Se han pulsado demasiados botones a la vez desde tu dispositivo o tu red. No se cambió nada.",
  },
  "too-many-reviews": {
    title: "Avante despacio",
    detail: "Se han pedido demasiados análisis o perfiles a la vez desde tu dispositivo o tu red.",
  },
  "too-many-drawings": {
    title: "Avante despacio",
    detail: "Se han abierto demasiadas repeticiones, análisis o imágenes a la vez desde tu dispositivo o tu red.",
  },
  "too-many-downloads": {
    title: "Avante despacio",
    detail: "Se han descargado datos demasiadas veces en esta hora desde tu dispositivo o tu red.",
  },
  "too-many-reports": {
    title: "Avante despacio",
    detail: "En esta hora se ha denunciado o bloqueado a demasiados jugadores desde tu dispositivo o tu red.",
  },
  "too-many-rooms": {
    title: "El puerto está lleno",
    detail: "En esta hora se han abierto demasiadas salas, partidas y retos desde tu dispositivo o tu red.",
  },
  "too-many-guests": {
    title: "El puerto está lleno",
    detail:
      "En esta hora han llegado demasiados jugadores nuevos desde tu red. Comprueba que tu navegador guarda las cookies.",
  },
  "too-many-streams": {
    title: "Demasiadas páginas en vivo",
    detail: "Esta página no podrá actualizarse hasta que se cierren otras, tuyas o de tu red.",
  },
  unavailable: {
    title: "Niebla en el puerto",
    detail: "El servidor no alcanza su base de datos ahora mismo. Las partidas están a salvo y sus relojes, parados.",
  },
  draining: {
    title: "No hay partidas nuevas durante un rato",
    detail: "La administración deja que terminen las que están en curso. Prueba pronto o juega sin conexión.",
  },
  fault: {
    title: "Algo salió mal",
    detail: "El fallo es nuestro y ha quedado registrado. Vuelve a intentarlo en un momento.",
  },
};
