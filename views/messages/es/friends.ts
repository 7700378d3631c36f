import type { Messages } from "../messages.ts";
import { percent, plural } from "./formats.ts";
import { timeLeft } from "./time-formats.ts";

export const friends: Messages["friends"] = {
  refusals: {
    "not-listed": () => "Primero añade a esta persona a tus amigos.",
    "not-invitable": () => "No se puede invitar a esta persona desde aquí. Puedes enviarle el enlace de una sala.",
    crossed: () => "Esa persona te invitó antes. Esto es lo que eligió.",
    "invitation-gone": () => "Esa invitación se retiró o ha caducado. Envía tú una.",
    "too-many-invitations": ({ most }) => `Hoy ya le has enviado ${most} invitaciones. Vuelve a intentarlo mañana.`,
  },
  title: "Amigos",
  none: "Aún no hay amigos aquí",
  noneDetail: "Abre una sala y envía su enlace. Quien se una aparecerá aquí, con el marcador.",
  openRoom: "Abrir una sala",
  seekers: "Te buscan",
  score: (wins, losses) =>
    wins === losses
      ? `Empate a ${wins}–${losses}`
      : `${wins > losses ? "Vas ganando" : "Vas perdiendo"} ${wins}–${losses}`,
  noMatch: "Aún sin partidas",
  invitesYou: "Te invita a una partida",
  invited: "Invitación enviada",
  invite: "Invitar",
  accept: "Aceptar",
  decline: "Rechazar",
  withdraw: "Retirar",
  add: "Añadir a amigos",
  remove: "Quitar",
  removeTitle: (name) => `¿Quitar a ${name}?`,
  removeDetail: "Sale de tu lista y ya no podrá invitarte. No se le avisa.",
  keep: "Mantener",
  removed: "Fuera de tu lista. No puede invitarte.",
  otherRules: "Invitar con otras reglas",
  sendInvitation: "Enviar invitación",
  yourStreak: (count) => plural(count, { one: "Ganaste la última partida.", other: "Has ganado las últimas #." }),
  theirStreak: (name, count) =>
    `${name} ${plural(count, { one: "ganó la última partida.", other: "ha ganado las últimas #." })}`,
  youAimBetter: (aim, other) => `Tienes mejor puntería: ${percent(aim)} frente a ${percent(other)}.`,
  theyAimBetter: (name, aim, other) => `${name} tiene mejor puntería: ${percent(aim)} frente a ${percent(other)}.`,
  evenAim: (aim) => `La puntería es la misma: ${percent(aim)}.`,
  matches: "Partidas en común",
  profile: "Perfil",
  more: "Más amigos",
  back: "Volver al principio",
  sentDetail: "Le espera en su buzón. Puedes salir de esta página.",
  lasts: (seconds) => `Caduca en ${timeLeft(seconds)}.`,
  declined: "Tu invitación fue rechazada.",
  nameFirst: "Tu nombre, si quieres",
};
