import type { PlacingRefusal } from "../../../src/features/matches/index.ts";
import type { Sentences } from "../sentences.ts";
import { list, plural } from "./formats.ts";

export const refusals: Sentences<PlacingRefusal> = {
  "no-cell-given": () => "Escribe una casilla a la que disparar, como E5.",
  "unclear-cell": ({ part }) => `«${part}» no es una casilla. Escribe una letra y un número, como E5.`,
  "unclear-ship": ({ part }) => `«${part}» no es un barco. Escribe sus dos extremos, como A1-A5.`,
  "not-straight": ({ part }) => `${part} no es recto. Los barcos van en horizontal o vertical.`,
  "off-sea": ({ part }) => `${part} queda fuera del mar.`,
  overlap: ({ part, other }) => `${part} se solapa con ${other}.`,
  touch: ({ part, other }) => `${part} toca a ${other}, y los barcos no pueden tocarse.`,
  "ship-count": ({ found, lengths }) =>
    `Hay ${plural(found, { one: "# barco", other: "# barcos" })}. Una flota tiene ${lengths.length}, de ${list(lengths)} casillas.`,
  "ship-length": ({ part, lengths }) =>
    `${part} no tiene el largo correcto. Los barcos son de ${list(lengths)} casillas.`,
  "no-ship-picked": () => "Elige primero un barco de la lista.",
  "no-room-to-turn": () => "No hay sitio para girar ese barco. Mueve otro primero.",
  "no-such-cell": () => "Esa casilla queda fuera del mar.",
  "already-fired": ({ part }) => `Ya has disparado a ${part}.`,
  "known-clear": ({ part }) => `${part} está despejada: linda con un barco hundido.`,
  "too-few-shots": ({ given, needed }) =>
    plural(needed - given, { one: "Apunta a # casilla más y dispara.", other: "Apunta a # casillas más y dispara." }),
  "too-many-shots": ({ needed }) =>
    plural(needed, {
      one: "Esta salva tiene # disparo. Pulsa una casilla apuntada para liberarla.",
      other: "Esta salva tiene # disparos. Pulsa una casilla apuntada para liberarla.",
    }),
  "unclear-line": () => "Un torpedo recorre una fila o una columna, como 5 o E.",
  "no-such-weapon": () => "Este juego no tiene esa arma.",
  "sonar-used": () => "El sonar funciona una vez por turno.",
  "nothing-open": () => "Ahí ya se conocen todas las casillas.",
  "too-few-charges": ({ charges, cost }) => `Eso cuesta ${cost} cargas, y tienes ${charges}.`,
  "not-your-turn": () => "Aún no te toca.",
  stale: () => "La partida ya había avanzado y ese disparo no salió. Así está ahora.",
  "not-begun": () => "La partida aún no ha empezado.",
  "already-begun": () => "La partida ya ha empezado.",
  "fleet-locked": () => "Tu flota ya está fijada y no se puede mover.",
  "no-battle-yet": () => "La batalla empieza cuando las dos flotas estén listas.",
  "match-over": () => "Esta partida ha terminado.",
};
