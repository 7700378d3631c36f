import type { Messages } from "../messages.ts";

export const privacy: Messages["privacy"] = {
  title: "Privacidad",
  lead: "Sin anuncios, sin rastreadores y sin nada de otros sitios. Mirar no crea ninguna cuenta.",
  kept: "Qué guarda este servidor, por qué y durante cuánto tiempo",
  topics: {
    account: {
      title: "Tu cuenta",
      detail:
        "Tu nombre, zona horaria, monedas y adornos, y un código por cada navegador con sesión, para que el juego te reconozca. Se guardan hasta que elimines la cuenta. Un invitado sin nada que perder se borra tras 30 días de ausencia.",
    },
    email: {
      title: "Tu correo, si lo das",
      detail:
        "Solo sirve para recuperar tu cuenta y se guarda hasta que lo quites. Un código enviado dura 10 minutos y se borra en la hora siguiente. También anotamos que te avisamos de vincular uno.",
    },
    play: {
      title: "Partidas y cacerías",
      detail:
        "Flotas, disparos, tiempos y análisis, para que una partida sobreviva a un fallo y pueda repetirse. Cualquiera puede ver una partida rápida o pública, y las demás con su enlace. Las partidas y los retos se guardan para siempre, sin tu nombre si eliminas tu cuenta. Las cacerías se borran con ella.",
    },
    progress: {
      title: "Puntos, estrellas y medallas",
      detail:
        "Se guardan con tu cuenta. Tu perfil muestra a cualquiera tu nombre, puntos, medallas y partidas públicas. El Almirante aprende de tus partidas terminadas, salvo que le pidas olvidarlas.",
    },
    friends: {
      title: "Amigos y mensajes",
      detail:
        "A quién has añadido, quitado o bloqueado, tu última frase en cada partida y si las has silenciado se guardan con tu cuenta. Las invitaciones y los avisos sin leer se borran a los 30 días.",
    },
    tournaments: {
      title: "Torneos",
      detail:
        "Quién organizó y participó, con qué nombres, y los resultados. Quien tenga el código ve los nombres y resultados, que se guardan para siempre. Si eliminas tu cuenta, apareces como jugador eliminado.",
    },
    bots: {
      title: "Tus bots, si creas alguno",
      detail:
        "Sus nombres, una huella de cada token, sus partidas y sus últimas 25 series de cada tipo. Cualquiera ve sus resultados. Se borran cuando los eliminas o eliminas tu cuenta.",
    },
    push: {
      title: "Notificaciones, si las activas",
      detail:
        "La dirección de notificaciones y el idioma de tu navegador, hasta que las desactives o cierres sesión. Cada aviso viaja cifrado por el servicio del fabricante de tu navegador.",
    },
    moderation: {
      title: "Denuncias y medidas de la administración",
      detail:
        "Una denuncia se guarda 90 días, para mantener el juego limpio. La persona denunciada no la ve. Las medidas sobre tu cuenta se guardan con ella, y el motivo de una eliminación, 30 días. Un registro de esas medidas queda para siempre, con el identificador de tu perfil y sin nombre.",
    },
    network: {
      title: "Tu dirección de red",
      detail:
        "Se cuenta en memoria para frenar abusos, y el juego no la registra. Si pides un código por correo, se guarda hasta dos horas una huella de ella y del correo. Lo mismo vale para un intento de entrar como administración.",
    },
  },
  mailServer: "El correo pasa por el servidor de correo de la administración.",
  outbox:
    "Este servidor escribe cada correo en un archivo en vez de enviarlo. El archivo queda hasta que la administración lo borre.",
  deleting: "Descarga, eliminación y copias",
  deletingDetail: "Puedes descargar tus datos o eliminar tu cuenta al instante, sin pedírselo a nadie.",
  dailyBackups: (count: number): string =>
    `Este servidor hace una copia cada día que funciona. Los datos eliminados siguen en esas copias hasta que se reemplazan, normalmente en ${count} días.`,
  ownBackups: "La administración puede guardar copias propias durante el tiempo que decida.",
  cookiesTitle: "Las cookies",
  cookies: {
    flotilla: "Mantiene tu sesión desde tu primera acción. Dura 400 días desde tu última visita.",
    "flotilla-code": "Liga un código enviado a este navegador durante 20 minutos.",
    "flotilla-admin": "Mantiene 12 horas la sesión de la administración. Los jugadores nunca la reciben.",
    "flotilla-bot": "Lleva el nuevo token de un bot a la página que lo muestra, durante un minuto.",
    language: "Tu idioma durante un año, si eliges uno.",
    theme: "Claro u oscuro durante un año, si eliges uno.",
    test: "Comprueba durante un segundo que las cookies funcionan.",
  },
  onDevice:
    "Tu navegador también guarda tus ajustes, las partidas sin conexión y su marcador. Nunca salen de tu dispositivo.",
};
