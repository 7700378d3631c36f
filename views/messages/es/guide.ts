import type { Messages } from "../messages.ts";
import { weaponTerms } from "../weapon-terms.ts";
import { online } from "./online.ts";
import { rules as words } from "./rules.ts";
import { weapons } from "./weapons.ts";

export const guide: Messages["guide"] = {
  title: "Cómo se juega",
  lead: "Dos flotas ocultas, disparo a disparo.",
  contents: "Contenido",
  play: "Jugar ahora",
  sections: (rules, clocks) => [
    {
      id: "rules",
      title: "Reglas",
      entries: [
        ["1. Esconde tu flota", `${words.fleet(rules.size, rules.lengths)} Nunca se solapan.`],
        [
          "2. Dispara en tu turno",
          "Un sorteo decide quién empieza. Elige una casilla y sabrás si es agua, tocado o hundido.",
        ],
        ["3. Húndelos todos", "Gana quien hunda primero toda la flota enemiga. Entonces se muestran las dos flotas."],
      ],
    },
    {
      id: "options",
      title: "Opciones",
      entries: [
        [words.noTouch, `${words.noTouchDetail} Activada en la partida rápida.`],
        [
          words.fireAgain,
          `${words.fireAgainDetail} Desactivada en la partida rápida. En una sala o sin conexión, tú eliges las dos opciones.`,
        ],
        [
          `En línea: ${online.clocks(clocks.placementSeconds, clocks.shotSeconds)}`,
          online.clocksDetail(clocks.absenceSeconds),
        ],
      ],
    },
    {
      id: "variants",
      title: "Otros modos",
      entries: [
        [
          words.variants.skirmish.name,
          `${words.variants.skirmish.detail} El mar es de 8 por 8, y sus cuatro barcos no pueden tocarse. Elige un arma, pulsa una casilla para ver qué abarca y púlsala otra vez para usarla.`,
        ],
        ...weaponTerms(weapons),
        [
          words.variants.salvo.name,
          `${words.variants.salvo.detail} Pulsa una casilla para apuntar, y otra vez si cambias de idea. En línea tienes el doble de tiempo y, al llegar a cero, las que falten se eligen solas.`,
        ],
        [
          words.variants["ten-ships"].name,
          `${words.variants["ten-ships"].detail} Suele jugarse sin que los barcos se toquen.`,
        ],
        [
          words.variants["fair-duel"].name,
          `${words.variants["fair-duel"].detail} Nadie coloca barcos, y hasta el final solo ves cuántos disparos, aciertos y hundimientos lleva tu rival.`,
        ],
      ],
    },
    { id: "examples", title: "Paso a paso" },
    {
      id: "controls",
      title: "Controles",
      entries: [
        [
          "Ratón o dedo",
          "Arrastra un barco para moverlo y tócalo dos veces para girarlo. Toca una casilla enemiga para disparar o, en una salva, para apuntar.",
        ],
        [
          "Teclas",
          "Las flechas mueven. Intro levanta, suelta y dispara. R gira un barco y Esc lo devuelve a su sitio.",
        ],
        ["Por escrito", "Una casilla es E5. Un barco son sus dos extremos, como A1-A5."],
      ],
    },
    {
      id: "tips",
      title: "Consejos",
      entries: [
        [
          "Sáltate las diagonales",
          "Si los barcos no pueden tocarse, las cuatro casillas en diagonal a un acierto están vacías.",
        ],
        [
          "Sigue la línea",
          "Dos aciertos seguidos indican hacia dónde va el barco. Si los barcos pueden tocarse, quizá sean dos.",
        ],
        [
          "Busca en damero",
          "Si disparas a una casilla sí y otra no, no se te escapa ningún barco, salvo los de una sola casilla.",
        ],
        ["Abre los huecos", "Hundidos todos los barcos de menos de tres casillas, basta con una casilla de cada tres."],
        [
          "Da pocas pistas",
          "Si los barcos no pueden tocarse, uno hundido despeja las casillas que lo rodean. Despeja menos en un borde o cerca de otro barco.",
        ],
        ["No repitas la colocación", "Tu rival la ve al final. Mezclar te da una nueva."],
      ],
    },
    {
      id: "questions",
      title: "Preguntas",
      folded: true,
      entries: [
        [
          "Acerté en E5 y E6. ¿Y ahora?",
          "E4 o E7, siguiendo la línea. Nunca D4 ni F6: si los barcos no pueden tocarse, las dos están vacías.",
        ],
        [
          "¿Necesito descargar algo o dar un correo?",
          "No. El correo es opcional y solo sirve para recuperar tu cuenta.",
        ],
        [
          "¿Y si borro los datos del navegador?",
          "Pierdes las partidas sin conexión, el marcador y los ajustes. También tu cuenta, con sus monedas y partidas, salvo que hayas vinculado un correo.",
        ],
        [
          "¿Las partidas cuestan o dan monedas?",
          "Nunca. Las monedas se ganan al pasar lista cada día y solo compran adornos.",
        ],
        ["¿El bot hace trampa?", "No. Conoce las reglas y el resultado de sus disparos, nunca tu flota."],
        [
          "¿Qué hacen las opciones?",
          "«Barcos sin tocarse» deja agua alrededor de cada barco. «Repetir al acertar» te mantiene el turno hasta que falles.",
        ],
        [
          "¿Cómo juegan dos en un teléfono?",
          "Pulsa Jugar sin conexión y luego Dos jugadores. Los dos mares se ocultan mientras pasas el teléfono.",
        ],
        [
          "¿Cómo muevo un barco ya colocado?",
          "Arrástralo, o tócalo y luego toca el mar. Puedes hacerlo hasta que pulses Listo.",
        ],
      ],
    },
  ],
  legal: "Eso está permitido.",
  shot: (cell, outcome) => `${cell}: ${words.marks[outcome].toLowerCase()}.`,
  keepsTurn: "Te sigue tocando.",
  passesTurn: "Le toca a tu rival.",
  examples: {
    marks: {
      section: "examples",
      title: "Agua, tocado y hundido",
      captions: [
        "Una onda es agua. El marco amarillo señala el último disparo.",
        "Un estallido es parte de un barco. No sabes de cuál.",
        "Acierta en todas sus casillas y verás el barco entero, con su nombre.",
      ],
    },
    touching: {
      section: "examples",
      title: "Contacto",
      captions: [
        "Si los barcos pueden tocarse, pueden ir costado con costado.",
        "Si no pueden, hasta una esquina es demasiado cerca.",
        "Deja una casilla de agua entre ellos.",
      ],
    },
    clearing: {
      section: "examples",
      title: "Casillas despejadas",
      captions: [
        "Aquí los barcos no pueden tocarse, y has encontrado uno.",
        "Se hunde, y unos puntos marcan como despejadas las casillas de alrededor.",
        "No puedes malgastar un disparo en una casilla despejada.",
      ],
    },
    again: {
      section: "examples",
      title: "Repetir disparo",
      captions: [
        "Con esta opción, si aciertas conservas el turno.",
        "Si hundes un barco, también.",
        "Solo lo pierdes al fallar.",
      ],
    },
    skirmish: {
      section: "variants",
      title: "Armas",
      captions: [
        "El sonar cuenta las casillas de barco de su cuadrado, y tu turno sigue.",
        "Un torpedo recorre la fila 4 hasta acertar. El número del sonar baja con cada acierto.",
        "Una andanada dispara a C4 y a las casillas abiertas de al lado.",
      ],
    },
    salvo: {
      section: "variants",
      title: "Una salva",
      captions: [
        "Con dos barcos a flote, haces dos disparos a la vez.",
        "Los dos caen antes de que se despeje nada, así que el segundo es agua.",
        "Cada resultado se ve en su casilla.",
      ],
    },
    finishing: {
      section: "examples",
      title: "Rematar un barco",
      captions: [
        "Tras un acierto, el barco sigue hacia arriba, abajo, la izquierda o la derecha.",
        "Prueba un lado.",
        "Prueba otro. Dos aciertos te dan la línea.",
        "Síguela hasta fallar en C5 y prueba por el otro extremo.",
      ],
    },
    checkerboard: {
      section: "examples",
      title: "El damero",
      captions: [
        "Dispara a una casilla sí y otra no.",
        "En la flota clásica, hasta el barco más corto ocupa dos casillas, así que ninguno cabe entre tus disparos.",
        "Con medio mar basta para encontrarlos todos.",
      ],
    },
  },
};
