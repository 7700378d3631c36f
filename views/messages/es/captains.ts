import type { Messages } from "../messages.ts";

export const captains: Messages["captains"] = {
  cadet: {
    title: "El Cadete",
    bot: "Bot Cadete",
    hint: "¡Es mi primer día! ¿Aprendemos juntos?",
    beaten: "¡Bien hecho! Ya puedes salir a mar abierto.",
    winning: "¡Suerte de novato! ¿Jugamos otra?",
    lesson:
      "Remata lo que toques. El resto del barco está justo al lado del acierto, y dos aciertos indican su dirección.",
  },
  fisherman: {
    title: "El Pescador",
    bot: "Bot Pescador",
    hint: "Echo mis redes de oeste a este, y nunca muy al sur.",
    beaten: "Piqué el anzuelo, y de costado.",
    winning: "Tú pescabas de arriba abajo, y yo nadaba de lado.",
    lesson:
      "El Pescador pone todos sus barcos en horizontal, en las seis filas de arriba. Tras un impacto, dispara solo a su izquierda y derecha.",
  },
  smuggler: {
    title: "La Contrabandista",
    bot: "Bot Contrabandista",
    hint: "Nunca navego sin tierra a la vista.",
    beaten: "Pero si nadie mira nunca en la costa…",
    winning: "Tanto mar donde buscar, y yo en la orilla.",
    lesson:
      "La Contrabandista pone todos sus barcos en la costa, las casillas del borde. Mucha gente lo hace, así que no la olvides.",
  },
  navigator: {
    title: "La Navegante",
    bot: "Bot Navegante",
    hint: "La X marca el lugar, de esquina a esquina.",
    beaten: "No salías en ninguna de mis cartas.",
    winning: "Justo donde decían las líneas.",
    lesson:
      "La Navegante busca primero en las dos diagonales largas. Escóndete lejos de ellas, en el centro de cada costa.",
  },
  merchant: {
    title: "La Mercader",
    bot: "Bot Mercader",
    hint: "Mis barcos son muy valiosos. Viajan juntos.",
    beaten: "Todos mis huevos en una cesta, y diste con ella.",
    winning: "La unión hace la fuerza, tesoro.",
    lesson:
      "La Mercader apiña su flota en un cuadrado de seis por seis. Cuando encuentres un barco, busca a su alrededor.",
  },
  keeper: {
    title: "El Farero",
    bot: "Bot Farero",
    hint: "Mi luz empieza en el norte y baja despacio al sur.",
    beaten: "Los botes más pequeños burlan cualquier luz.",
    winning: "Aquí arriba nada sigue a oscuras mucho tiempo.",
    lesson:
      "El Farero busca desde la fila de arriba hacia abajo. Los barcos más pequeños son los últimos en aparecer: escóndelos mejor que ninguno.",
  },
  gunner: {
    title: "El Artillero",
    bot: "Bot Artillero",
    hint: "Los cañones pesados piden mar adentro. ¡Nada de orillas!",
    beaten: "¡Me ganaste a cañonazos! Necesito sentarme.",
    winning: "Más barcos, más cañones. ¡Bum!",
    lesson:
      "El Artillero nunca toca la costa. En una salva, cada barco que le hundes le quita un disparo: hunde uno pronto.",
  },
  diver: {
    title: "La Buceadora",
    bot: "Bot Buceadora",
    hint: "Cuanto más bajo, más segura me siento.",
    beaten: "Glu, glu. Llegaste al fondo del asunto.",
    winning: "Apenas te mojaste los pies.",
    lesson:
      "La Buceadora se queda en las cinco filas de abajo. Gasta tus armas donde puede haber barcos y encontrarán mucho más.",
  },
  duellist: {
    title: "El Duelista",
    bot: "Bot Duelista",
    hint: "Una flota, dos cazadores, ninguna excusa.",
    beaten: "Tocado. Has sido más veloz.",
    winning: "Buen intento. La próxima vez, fíjate en los huecos.",
    lesson:
      "En un duelo solo cuenta la puntería. Antes de cada disparo, pregúntate si ahí aún cabe el barco más corto a flote.",
  },
  corsair: {
    title: "La Corsaria",
    bot: "Bot Corsaria",
    hint: "Peleo mejor con dos paredes a la espalda.",
    beaten: "¡Arrinconada! Qué apropiado.",
    winning: "Un acierto, y ya no paro de disparar.",
    lesson: "La Corsaria tiene un barco en cada esquina. Si al acertar repites, empieza por los disparos seguros.",
  },
  commodore: {
    title: "El Comodoro",
    bot: "Bot Comodoro",
    hint: "¡A numerarse! ¡Dos, cuatro, seis, ocho, diez!",
    beaten: "Sumamente irregular. Rompan filas.",
    winning: "El orden vence al caos, como siempre.",
    lesson:
      "Los barcos del Comodoro van por las filas pares o por las columnas B, D, F, H y J. Todos cruzan una casilla como B2 o D4, así que bastan 25 disparos para encontrarlos.",
  },
  admiral: {
    title: "La Almirante",
    bot: "Bot Almirante",
    hint: "He leído todos tus cuadernos de bitácora.",
    beaten: "Me has sorprendido. No suele pasar.",
    winning: "Eres un animal de costumbres.",
    lesson: "La Almirante aprende dónde te escondes y dónde buscas primero. Contra ella, no tengas ninguna costumbre.",
  },
};
