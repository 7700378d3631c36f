import type { Messages } from "../messages.ts";
import { duration } from "./formats.ts";

export const lobby: Messages["lobby"] = {
  pace: "Relojes (en una salva, el doble de tiempo)",
  paces: { quick: "Rápido", standard: "Normal", relaxed: "Tranquilo" },
  paceDetail: ({ placementSeconds, shotSeconds, absenceSeconds }) =>
    `${duration(shotSeconds)} por disparo, ${duration(placementSeconds)} para colocar y hasta ${duration(absenceSeconds)} de ausencia.`,
  codeTitle: "¿Tienes un código?",
  codeLabel: "Código de sala",
  findRoom: "Buscar sala",
  codeRefusals: {
    "no-code-given": () => "Escribe el código que te dieron.",
    "code-length": ({ part, length }) =>
      `«${part}» no es un código de sala. Un código tiene ${length} letras y números.`,
    "code-character": ({ part }) => `Ningún código de sala lleva «${part}». Revisa ese carácter y vuelve a intentarlo.`,
    "no-such-room": ({ part }) => `No hay ninguna sala con el código ${part}. Confírmalo con quien te invitó.`,
  },
  noRoomTitle: "Sala no encontrada",
  searching: "Buscando rival",
  searchingDetail: "El próximo en llegar ocupará el otro puesto.",
  requeued: "Tu rival no llegó. No cuenta, y vuelves a la cola.",
  searchPaused: "Búsqueda en pausa. Vuelve para seguir buscando.",
  scanning: "Oteando el horizonte",
  scanningDetail: "Deja esta página abierta.",
  botOffer: "Mar en calma. ¿Retas a un bot?",
  botOfferDetail: "Elige su nivel para empezar ya, o sigue esperando a una persona.",
  cancel: "Cancelar",
  roomOpen: "Tu sala está abierta",
  roomOpenDetail: "La partida empieza cuando se una tu rival.",
  inviteTitle: "Invita a un amigo",
  inviteDetail: "Dile el código, envíale el enlace o deja que escanee el QR.",
  qrCode: "Código QR del enlace de invitación",
  copyLink: "Copiar enlace",
  copied: "Enlace copiado",
  resultCopied: "Resultado copiado",
  lasts: (minutes) => `Una sala sin usar se cierra en ${duration(minutes * 60)}.`,
  localOnly:
    "Esta dirección solo funciona en este equipo. Para invitar a un teléfono, inicia Flotilla con HOST=0.0.0.0.",
  notStarted: "Falta un jugador",
  notStartedDetail: "Estás mirando. La partida aparecerá aquí cuando empiece.",
  emptySeat: "Aún queda un puesto libre",
  invitation: (host) => `${host} te invita a una partida`,
  invitationDetail: "Esconde cinco barcos, dispara en tu turno y hunde primero la otra flota.",
  tenShipsInvitation: "Esconde diez barcos, dispara en tu turno y hunde primero la otra flota.",
  join: "Unirse",
  seatTaken: "Alguien ocupó el puesto antes, así que estás mirando.",
};
